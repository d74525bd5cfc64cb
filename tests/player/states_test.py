"""`save_state` and `load_state`, from one run of the player to the next."""

import json
import random
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from programs import PLAYER, ProgramTest

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "saves"
KEYS = ["left", "right", "up", "down", "space", "enter", "a", "d", "w", "z", "mouse_left"]
SLEEPER = """
    vars: {resume: false, slot: 'quick', steps: 0}
    on:
      load_failed: [{print: '${event.reason}'}, quit()]
      save_failed: [{print: not saved}, quit()]
    stage: [{type: quad, id: box, color: red}]
    script:
      - {if: resume, then: [{load_state: '${slot}'}, {wait: 9}]}
      - steps = 5
      - save_state: ${slot}
      - wait: 0.5
      - print: ${steps} ${box.color}
      - quit()
    """


def random_play(chance: random.Random, ticks: int) -> list[str]:
    """Steps that leave nothing held."""
    steps = []
    while ticks > 0:
        keys = chance.sample(KEYS, 2)
        length = chance.randint(1, min(ticks, 40))
        steps += [f"point: [{chance.randrange(800)}, {chance.randrange(600)}]", *(f"hold: {key}" for key in keys)]
        steps += [f"{{repeat: {length}, do: {{wait: 0}}}}", *(f"release: {key}" for key in keys), "wait: 0"]
        ticks -= length
    return steps


class StateTest(ProgramTest):
    def play(self, game: str, *arguments: str, saves: str = "saves") -> subprocess.CompletedProcess[str]:
        run = self.call(PLAYER, game, "--headless", "--save-dir", saves, *arguments)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run

    def replay(
        self, scene: Path, steps: list[str], *arguments: str, saves: str = "saves"
    ) -> subprocess.CompletedProcess[str]:
        self.write("run.replay.yaml", f"\nscene: {json.dumps(str(scene))}\nscript:", *(f"\n- {step}" for step in steps))
        return self.play("run.replay.yaml", *arguments, saves=saves)


class PlayingOn(StateTest):
    def outcome(self, scene: Path, steps: list[str], seed: int, saves: str) -> tuple[str, str]:
        """What is printed after the mark, and the last state's hash."""
        run = self.replay(scene, steps, "--stats", "--seed", str(seed), saves=saves)
        self.assertEqual(run.stderr, "")
        printed, _, stats = run.stdout.partition("mark\n")[2].rstrip().rpartition("\n")
        return printed, json.loads(stats)["state_hash"]

    def play_and_save(self, scene: Path, chance: random.Random, ticks: int) -> list[str]:
        """Tries again if it chooses Quit from a menu."""
        for _ in range(10):
            steps = [*random_play(chance, ticks), "save_state: here"]
            shutil.rmtree(self.folder / "saved", ignore_errors=True)
            self.replay(scene, steps, "--seed", "7", saves="saved")
            if (self.folder / "saved/slot-here.json").exists():
                return steps
        self.fail("it never got as far as saving")

    def expect_same_after_loading(self, scene: Path, chance: random.Random, before: int, after: list[int]) -> None:
        head = self.play_and_save(scene, chance, before)
        for ticks in after:
            tail = ["wait: 0", "print: mark", *random_play(chance, ticks)]
            for folder in "on", "stopped":
                shutil.rmtree(self.folder / folder, ignore_errors=True)
            shutil.copytree(self.folder / "saved", self.folder / "stopped")
            # The pointer is the player's, so it is put back first.
            pointer = [step for step in head if step.startswith("point")][-1]
            loaded = self.outcome(scene, [pointer, "wait: 0", "load_state: here", *tail], 99, "stopped")
            self.assertEqual(loaded, self.outcome(scene, head + tail, 7, "on"))

    def test_every_example_goes_on_in_a_new_process_as_it_would_have(self) -> None:
        games = sorted(ROOT.glob("scenes/*/main.yaml"))
        self.assertTrue(games)
        for game in games:
            chance = random.Random(game.parent.name)
            for before in chance.randint(1, 100), chance.randint(200, 500):
                with self.subTest(game.parent.name, before=before):
                    self.expect_same_after_loading(game, chance, before, [chance.randint(100, 200)])

    def test_so_does_every_kind_of_state(self) -> None:
        chance = random.Random(1)
        for scene in sorted(SAMPLES.glob("state*.yaml")):
            for before in range(1, 60, 14):
                with self.subTest(scene.name, before=before):
                    self.expect_same_after_loading(scene, chance, before, [0, 40])


class Samples(StateTest):
    def test_every_version_of_the_format_opens(self) -> None:
        for scene in sorted(SAMPLES.glob("state*.yaml")):
            expected = scene.with_suffix(".txt").read_text(encoding="utf-8")
            self.assertTrue(self.play(str(scene)).stdout.endswith(expected))
            slot = self.folder / "saves" / "slot-sample.json"
            version = json.loads(slot.read_text(encoding="utf-8"))["version"]
            self.assertTrue(scene.with_name(f"{scene.stem}-{version}.json").exists())
            for sample in SAMPLES.glob(f"{scene.stem}-*.json"):
                with self.subTest(sample.name):
                    shutil.copy(sample, slot)
                    run = self.replay(scene, ["print: mark", "load_state: sample", "wait: 9"], "--seed", "5")
                    self.assertEqual((run.stdout.partition("mark\n")[2], run.stderr), (expected, ""))


class Slots(StateTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.yaml", SLEEPER)
        self.file = self.folder / "saves" / "slot-quick.json"

    def resume(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.play("game.yaml", "--set", "resume=true", *arguments)

    def test_a_missing_slot_is_an_event(self) -> None:
        run = self.resume()
        self.assertEqual((run.stdout, run.stderr), ("missing\n", ""))

    def test_changed_scripts_refuse_a_slot_and_leave_it(self) -> None:
        self.play("game.yaml")
        self.write("game.yaml", SLEEPER.replace("steps = 5", "steps = 6"))
        self.assertEqual(self.resume().stdout, "changed\n")
        self.write("game.yaml", SLEEPER)
        self.assertEqual(self.resume().stdout, "5 #ff0000\n")

    def test_comments_layout_and_looks_may_change(self) -> None:
        self.play("game.yaml")
        edited = SLEEPER.replace("color: red", "color: blue").replace("- wait: 0.5", "- {wait: 0.5}  # a rest")
        self.write("game.yaml", "\n\nwindow: {title: New}", edited)
        self.assertEqual(self.resume().stdout, "5 #0000ff\n")

    def test_a_game_may_be_moved(self) -> None:
        self.play("game.yaml")
        self.write("elsewhere/game.yaml", SLEEPER)
        self.assertEqual(self.play("elsewhere/game.yaml", "--set", "resume=true").stdout, "5 #ff0000\n")

    def test_a_damaged_slot_is_kept_aside_by_a_load_or_a_save(self) -> None:
        self.play("game.yaml")
        damaged = self.file.read_bytes()[:-40]
        self.file.write_bytes(damaged)
        run = self.resume()
        self.assertEqual(run.stdout, "unreadable\n")
        self.assertIn("is damaged", run.stderr)
        self.file.write_bytes(damaged)
        self.assertIn("is damaged", self.play("game.yaml").stderr)
        self.assertEqual([path.read_bytes() for path in self.file.parent.glob("*.damaged*")], [damaged] * 2)

    def test_a_failed_save_is_an_event(self) -> None:
        self.file.parent.write_text("in the way", encoding="utf-8")
        run = self.play("game.yaml")
        self.assertEqual(run.stdout, "not saved\n")
        self.assertIn("cannot write 'saves/slot-quick.json'", run.stderr)

    def test_any_name_is_a_file_of_its_own_within_the_folder(self) -> None:
        names = ["../up", f"{self.folder}/root", "..\\up", "..", "''"]
        names += ["CON", "con", "%43", "猫", "x" * 999, "x" * 1000]
        for name in names:
            self.play("game.yaml", "--set", f"slot={name}")
            self.assertEqual(self.resume("--set", f"slot={name}").stdout, "5 #ff0000\n")
        files = [path.name for path in self.file.parent.iterdir()]
        self.assertEqual(len([name for name in files if re.fullmatch(r"slot-[a-z0-9%~_-]*\.json", name)]), len(names))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["game.yaml", "saves"])

    def test_a_scene_with_a_computed_path_is_found_again(self) -> None:
        self.write("menu.yaml", """
            vars: {resume: false, next: 'game'}
            on: {load_failed: [{print: '${event.reason}'}, quit()]}
            script: {if: resume, then: {load_state: quick}, else: {goto: 'levels/${next}.yaml'}}
            """)
        self.write("levels/game.yaml", SLEEPER)
        self.play("menu.yaml")
        self.assertEqual(self.play("menu.yaml", "--set", "resume=true").stdout, "5 #ff0000\n")
        self.write("levels/game.yaml", "\nbroken: true")
        self.assertEqual(self.play("menu.yaml", "--set", "resume=true").stdout, "changed\n")

    def test_a_recording_holds_the_slots_that_it_loaded(self) -> None:
        self.play("game.yaml")
        self.resume("--record", "run.replay.yaml")
        run = self.call(PLAYER, "run.replay.yaml", "--headless")
        self.assertEqual((run.stdout, run.stderr), ("5 #ff0000\n", ""))

    def test_a_state_past_the_limits_is_refused_quickly(self) -> None:
        self.write("game.yaml", """
            records:
              Tree:
                twigs as list of Tree: []
            vars: {tree as Tree: {}}
            on: {save_failed: [{print: '${event.reason}'}, quit()]}
            script:
              - {repeat: 100, do: 'tree = Tree([tree, tree])'}
              - save_state: quick
            """)
        self.assertIn("levels in a value that is saved", self.play("game.yaml").stdout)


if __name__ == "__main__":
    unittest.main()
