"""Plays scenes made by chance, which log what their coroutines do, and holds each log to the rules of cancellation."""

import json
import random
import unittest
from collections import Counter

from programs import PLAYER, ProgramTest

SEEDS = range(60)
Steps = list[object]


def log(text: str) -> object:
    return {"print": text}


class SceneMaker:
    """Every run of a block and every task takes a number. `task` and `block` name the locals that hold them."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = 0
        self.may_emit = True

    def name(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def seconds(self) -> float:
        return self.random.choice([0, 0, 1 / 60, 0.05, 0.05, 0.2])

    def block(self, task: str, outer: str, depth: int, exits: list[str]) -> Steps:
        block = self.name()
        last_words = [log(f"end ${{{block}}}")] + ([self.act()] if self.random.random() < 0.1 else [])
        steps: Steps = [f"let {block} = next()", {"defer": last_words}, log(f"begin ${{{block}}} ${{{outer}}}")]
        for _ in range(self.random.randint(1, 3)):
            steps += [self.step(task, block, depth, exits), log(f"step ${{{block}}}")]
        if self.random.random() < 0.2:
            steps.append(f"{self.random.choice(exits)} if chance(0.5)" if exits else [])
        return steps

    def act(self) -> object:
        acts = ["cancel_any()"] * 4 + ["remove_any()", "cancel_scripts_of_any()"]
        return self.random.choice([*acts, *[{"emit": "ping", "to": "any()"}] * (3 if self.may_emit else 0)])

    def wait(self) -> object:
        return self.random.choice(
            [
                {"wait": self.seconds()},
                {"wait": self.seconds()},
                {"tween": {"x": 9}, "in": self.seconds()},
                {"until": f"tick % {self.random.randint(1, 5)} == 0"},
                {"await": "ping", "from": "any()"},
            ]
        )

    def step(self, task: str, block: str, depth: int, exits: list[str]) -> object:
        def inner(*more_exits: str) -> Steps:
            return self.block(task, block, depth - 1, [*exits, *more_exits])

        kinds = ["wait"] * 4 + ["act"] + (["race", "all", "timeout", "repeat", "go", "go", "call"] if depth else [])
        match self.random.choice(kinds):
            case "wait":
                return [self.wait(), log(f"woke ${{{task}}}")]
            case "act":
                return self.act()
            case "race" | "all" as verb:
                return {verb: [inner() for _ in range(self.random.randint(2, 3))]}
            case "timeout":
                return {"timeout": self.seconds(), "do": inner(), "else": inner()}
            case "repeat":
                return {"repeat": 2, "do": inner("break", "continue")}
            case "call":
                return f"chore({task}, {block})" if depth > 1 else []
        new, handle = self.name(), self.name()
        go = {"go": self.block(new, "0", depth - 1, []), "as": handle}
        return [f"let {new} = new_task(id_number)", go, f"tasks.push({handle})", f"task_numbers.push({new})"]

    def script(self, depth: int) -> Steps:
        task = self.name()
        return [f"let {task} = new_task(id_number)", self.block(task, "0", depth, [])]

    def scene(self) -> str:
        script = self.script(3)
        # A handler that led to its own event would never end.
        self.may_emit = False
        actor = {
            "vars": {"id_number as number": "next()"},
            "functions": {"chore(job, caller)": self.block("job", "caller", 1, ["return"])},
            "script": script,
            "on": {"ping": self.script(1)},
        }
        return f"\nprefabs:\n  Actor: {json.dumps(actor)}" + AROUND


AROUND = """
events: {ping: {}}
kept: {last: 0}
vars:
  actors as list of Actor: []
  tasks as list of task: []
  task_numbers as list of number: []
functions:
  next(): [last += 1, return last]
  any(): return pick(actors)
  new_task(owner):
    - print: task ${next()} ${owner}
    - return last
  cancel_any():
    - return if len(tasks) == 0
    - let i = max(0, len(tasks) - random_int(1, 6))
    - print: cancel ${task_numbers[i]}
    - tasks[i].cancel()
  remove_any():
    - let one = any()
    - print: remove ${one.id_number}
    - one.remove()
  cancel_scripts_of_any():
    - let one = any()
    - print: cancel_scripts ${one.id_number}
    - one.cancel_scripts()
script:
  - repeat: 12
    do: [{spawn: Actor, as: one}, actors.push(one), {wait: 0.05}]
  - restart() if tick < 60
  - quit() if tick >= 60
"""


class Cancellation(ProgramTest):
    def check(self, lines: list[str], seen: Counter[str]) -> None:
        open_blocks: dict[int, int] = {}
        owners: dict[int, int] = {}
        cancelled: set[int] = set()
        removed: set[int] = set()
        for line in lines:
            word, *rest = line.split()
            first, *others = map(int, rest)
            seen[word] += 1
            if word in ("step", "end"):
                self.assertIn(first, open_blocks, f"{line}: its defer has already run")
                self.assertNotIn(first, open_blocks.values(), f"{line}: a block within it has not ended")
            if word == "begin":
                open_blocks[first] = others[0]
            elif word == "end":
                del open_blocks[first]
            elif word == "task":
                owners[first] = others[0]
            elif word == "cancel":
                cancelled.add(first)
            elif word == "cancel_scripts":
                cancelled |= {task for task, owner in owners.items() if owner == first}
            elif word == "remove":
                removed.add(first)
            elif word == "woke":
                self.assertFalse(first in cancelled or owners[first] in removed, f"{line}: it was cancelled")
        self.assertEqual(open_blocks, {}, "these defers never ran")

    def test_every_defer_runs_once_and_nothing_cancelled_resumes(self) -> None:
        seen: Counter[str] = Counter()
        for seed in SEEDS:
            with self.subTest(seed=seed):
                self.write("main.yaml", SceneMaker(seed).scene())
                run = self.call(PLAYER, "main.yaml", "--headless", "--seed", str(seed))
                self.assertEqual((run.returncode, run.stderr), (0, ""))
                self.check(run.stdout.splitlines(), seen)
        for word in ("end", "woke", "cancel", "cancel_scripts", "remove"):
            self.assertGreater(seen[word], 100, word)


if __name__ == "__main__":
    unittest.main()
