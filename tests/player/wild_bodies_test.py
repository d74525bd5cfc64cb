"""Box2D aborts on what it dislikes, so seeded scenes try it with every extreme. Each may end in an error, but no worse.

`wild_bodies_test.py FIRST LAST` tries other seeds.
"""

import json
import random
import sys
import unittest

from programs import PLAYER, ProgramTest

Node = dict[str, object]

SEEDS = range(int(sys.argv[1]), int(sys.argv[2])) if sys.argv[1:2] and sys.argv[1].isdigit() else range(40)
BODIES = 10
TICKS = 60


class Wild:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.wildness = self.chance.choice([0.03, 0.1, 0.4])

    def size(self, usual: float, *extremes: float) -> float:
        wild = self.chance.random() < self.wildness
        return self.chance.choice(extremes) if wild else usual * self.chance.uniform(0.2, 1)

    def amount(self, usual: float) -> float:
        return self.chance.choice([-1, 1]) * self.size(usual, 0, 1e-300, 1e-9, 1e4, 9e5, 1e12, 1e300)

    def vector(self, usual: float) -> list[float]:
        return [self.amount(usual), self.amount(usual)]

    def scale(self) -> list[float]:
        return [self.size(2, 0, -1, 1e-9, 0.02, 10) for _ in "xy"] if self.chance.random() < 0.3 else [1, 1]

    def body(self) -> Node:
        body: Node = {
            "kind": self.chance.choice(["dynamic"] * 4 + ["static", "kinematic"]),
            "density": self.size(2, 0.001, 1e6),
            "friction": self.size(1, 0, 100),
            "bounce": self.size(0.5, 1, 10),
            "gravity_scale": self.size(1, -1000, 0, 1000),
            "drag": self.size(0.1, 1e6),
            "sensor": self.chance.random() < 0.1,
            "fixed_rotation": self.chance.random() < 0.2,
        }
        if self.chance.random() < 0.3:
            width, height, tip = (self.size(60, 0.01, 1, 1.1, 5000) for _ in range(3))
            body["points"] = [[0, 0], [width, 0], [width, tip], [0, height]]
        return body

    def joint(self, holder: int) -> Node:
        others = ["none", "map", *(f"b{other}" for other in range(BODIES) if other != holder)]
        joint: Node = {"to": self.chance.choice(others), "position": self.vector(30)}
        stops = sorted(self.vector(2))
        hinge: Node = {"min_angle": stops[0], "max_angle": stops[1]} if self.chance.random() < 0.5 else {}
        hinge |= {"motor_speed": self.amount(5), "motor_torque": abs(self.amount(1e5))}
        rod: Node = {"length": abs(self.amount(90)), "frequency": self.chance.choice([0, abs(self.amount(5))])}
        rod |= {"damping": abs(self.amount(1)), "rope": self.chance.random() < 0.5}
        kinds: list[Node] = [{"type": "hinge", **hinge}, {"type": "distance_joint", **rod}]
        return joint | self.chance.choice(kinds)

    def node(self, number: int) -> Node:
        return {
            "type": self.chance.choice(["quad", "circle"]),
            "id": f"b{number}",
            "size": [self.size(80, 0.5, 1, -20, 5000) for _ in "xy"],
            "position": self.vector(100),
            "velocity": self.vector(300),
            "rotation": self.amount(3),
            "spin": self.amount(5),
            "scale": self.scale(),
            "body": self.body(),
            "children": [self.joint(number) for _ in range(self.chance.choice([0, 0, 1, 2]))],
            "on": {"contact": "event.other.remove() if chance(0.02)"},
        }

    def step(self) -> object:
        one, other = (f"b{number}" for number in self.chance.sample(range(BODIES), 2))
        return self.chance.choice([
            f"{one}.apply_force({self.vector(1e4)}, {self.vector(100)})",
            "map.x += 1",
            f"{one}.velocity = {self.vector(900)}",
            f"{one}.position = {self.vector(100)}",
            f"{one}.body.kind = '{self.chance.choice(['dynamic', 'static', 'kinematic'])}'",
            f"{one}.reparent({other}) if {other}.parent == stage",
            f"time_scale = {abs(self.amount(2))}",
            f"gravity = {self.vector(900)}",
            f"far = cast_ray({one}.position, {self.vector(300)}).distance if {one}.x ** 2 + {one}.y ** 2 < 1e99",
            f"map.set_tile(vec2({self.chance.randrange(6)}, 1), '{self.chance.choice('#-.')}')",
            {"go": {"tween": {f"{one}.x": self.amount(200), f"{other}.rotation": self.amount(9)}, "in": 0.2}},
        ])

    def scene(self) -> Node:
        tiles: Node = {"type": "tilemap", "id": "map", "position": [-120, 80], "rows": ["#.-.##", "##.#.#"]}
        tiles |= {"tile_size": self.size(80, 0.01, 1, 1e5), "scale": self.scale(), "rotation": self.amount(1)}
        tiles |= {"legend": {"#": {"solid": True}, "-": {"one_way": True}}}
        return {
            "phame": 1,
            "vars": {"far": 0},
            "stage": [tiles, *map(self.node, range(BODIES))],
            "script": [[self.step(), {"repeat": 3, "do": {"wait": 0}}] for _ in range(TICKS // 4)],
        }


class WildBodies(ProgramTest):
    def test_no_scene_aborts(self) -> None:
        finished = 0
        for seed in SEEDS:
            with self.subTest(seed=seed):
                (self.folder / "wild.yaml").write_text(json.dumps(Wild(seed).scene(), indent=1), encoding="utf-8")
                run = self.call(PLAYER, "wild.yaml", "--headless", "--ticks", str(TICKS))
                self.assertIn(run.returncode, [0, 1], run.stderr)
                finished += run.returncode == 0
        self.assertGreater(finished, len(SEEDS) // 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
