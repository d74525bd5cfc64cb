"""The sprout and the slime of scenes/gems."""

import math

from modelling.gltf import Gltf, Track, moved_by, turn
from modelling.shapes import Point, Shape, ball, bent, lathe, placed, primitive

# Where each lies at rest, and its parent.
JOINTS: dict[str, tuple[Point, str | None]] = {
    "hips": ((0, 0.3, 0), None),
    "head": ((0, 0.6, 0), "hips"),
    "stalk": ((0, 1.1, 0), "head"),
    "left_arm": ((-0.36, 0.55, 0), "hips"),
    "right_arm": ((0.36, 0.55, 0), "hips"),
    "left_leg": ((-0.17, 0.35, 0), "hips"),
    "right_leg": ((0.17, 0.35, 0), "hips"),
}
SIDES = ("left", -1), ("right", 1)
GLOSSY = {"metallicFactor": 0, "roughnessFactor": 0.35}


def sprout_pieces() -> list[tuple[str, Shape]]:
    """Each with the joint that it follows. The body's is blended from the hips to the head."""
    body = bent(ball("fff3dc", 20), lambda p: (p[0] * (0.43 - p[1] * 0.05), 0.66 + p[1] * 0.49, p[2] * 0.4))
    pieces = [("body", body), ("stalk", lathe([(0.035, 1.1), (0.025, 1.38), (0, 1.4)], 6, "4fa43c"))]
    pieces.append(("body", placed(ball("f2544b"), (0, 0.5, 0), (0.5, 0.12, 0.45))))
    pieces.append(("body", placed(ball("f2544b", 8), (0.12, 0.42, 0.46), (0.08, 0.16, 0.05), lean=20)))
    for side, sign in SIDES:
        pieces += [
            ("stalk", placed(ball("6fd04a", 10), (sign * 0.19, 1.43, 0), (0.21, 0.04, 0.11), lean=sign * 22)),
            ("body", placed(ball("2b2140", 8), (sign * 0.14, 0.82, -0.345), (0.048, 0.075, 0.04))),
            ("body", placed(ball("ffa79b", 8), (sign * 0.25, 0.7, -0.3), (0.07, 0.045, 0.04), yaw=-sign * 35)),
            (f"{side}_arm", placed(ball("fff3dc", 10), (sign * 0.47, 0.47, 0), (0.08, 0.16, 0.08), lean=sign * 45)),
            (f"{side}_leg", placed(ball("8a5340", 10), (sign * 0.17, 0.1, -0.04), (0.12, 0.11, 0.17))),
        ]
    return pieces


def sprout() -> Gltf:
    file = Gltf()
    nodes: dict[str, int] = {}
    for name, (at, parent) in JOINTS.items():
        origin = JOINTS[parent][0] if parent else (0, 0, 0)
        nodes[name] = file.node(name, nodes.get(parent or ""), translation=[a - b for a, b in zip(at, origin)])
    binds = file.accessor([moved_by([-value for value in at]) for at, _ in JOINTS.values()])
    skin = file.add("skins", joints=list(nodes.values()), inverseBindMatrices=binds)

    pieces = sprout_pieces()
    follows = {corner: joint for joint, shape in pieces for face in shape for corner in face.corners}
    made, points = primitive(file, [face for _, shape in pieces for face in shape], smooth=True)
    joints, weights = [], []
    for point in points:
        head = min(max((point[1] - 0.4) / 0.5, 0), 1) if follows[point] == "body" else 0
        joints.append([nodes.get(follows[point], nodes["hips"]), nodes["head"] if head else 0, 0, 0])
        weights.append([1 - head, head, 0, 0])
    made["attributes"] |= {"JOINTS_0": file.accessor(joints, "B"), "WEIGHTS_0": file.accessor(weights)}
    file.node("body", mesh=file.add("meshes", primitives=[made]), skin=skin)

    def cycle(name: str, seconds: float, hop: float, *swings: tuple[str, str, float, float]) -> None:
        """A swing is a joint, an axis, and the middle and the reach of its angle."""
        times = [seconds * key / 16 for key in range(17)]
        waves = [math.sin(math.tau * key / 16) for key in range(17)]
        tracks: list[Track] = [(nodes["hips"], "translation", times, [(0, 0.3 + hop * abs(wave), 0) for wave in waves])]
        for joint, axis, middle, reach in swings:
            tracks.append((nodes[joint], "rotation", times, [turn(axis, middle + reach * wave) for wave in waves]))
        file.animation(name, *tracks)

    legs = ("left_leg", "x", 0, 55), ("right_leg", "x", 0, -55)
    arms = ("left_arm", "y", 0, 45), ("right_arm", "y", 0, 45)
    arms_up = ("left_arm", "z", -80, 20), ("right_arm", "z", 80, 20)
    cycle("idle", 2.4, 0.015, ("head", "z", 0, 5), ("stalk", "z", 0, 12))
    cycle("run", 0.42, 0.09, *legs, *arms, ("hips", "x", -10, 0), ("head", "z", 0, 7), ("stalk", "x", 28, 10))
    cycle("jump", 0.3, 0, *arms_up, ("left_leg", "x", 35, 0), ("right_leg", "x", -35, 0))
    cycle("cheer", 0.9, 0.4, *arms_up, ("head", "z", 0, 14), ("stalk", "z", 0, 25))
    return file


def slime() -> Gltf:
    file = Gltf()
    outline = [(0, 0), (0.42, 0), (0.55, 0.1), (0.57, 0.26), (0.5, 0.46), (0.34, 0.64), (0.14, 0.76), (0, 0.82)]
    shape = lathe(outline, 16, "a565f0")
    for _, sign in SIDES:
        shape += placed(ball("ffffff", 8), (sign * 0.19, 0.43, -0.44), 0.11)
        shape += placed(ball("2b2140", 8), (sign * 0.18, 0.43, -0.525), 0.05)
    made, points = primitive(file, shape, smooth=True)
    made["material"] = file.add("materials", pbrMetallicRoughness=GLOSSY)
    squash = [(x * 0.25, y * -0.4, z * 0.25) for x, y, z in points]
    made["targets"] = [{"POSITION": file.bounded(squash)}]
    node = file.node("slime", mesh=file.add("meshes", primitives=[made]))
    times = [0.8 * key / 16 for key in range(17)]
    waves = [math.sin(math.tau * key / 16) for key in range(17)]
    file.animation(
        "hop",
        (node, "weights", times, [max(wave, wave / 2) for wave in waves]),
        (node, "translation", times, [(0, max(-wave, 0) * 0.35, 0) for wave in waves]),
    )
    return file
