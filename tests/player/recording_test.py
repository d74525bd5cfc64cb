"""Records play, changes the game, and plays the recording again."""

import json
import re
import unittest
from pathlib import Path

from programs import PLAYER, TOOL, ProgramTest

GAME = """
    input: {fire: space}
    vars: {speed: 120, shots: 0, typed: '', tint as color: red}
    prefabs:
      Shot:
        type: quad
        size: 4
        color: gold
        velocity_y: random(-99, -90)
        vars: {damage: 1}
      Spark:
        type: particles
        script: [{wait: 3}, remove()]
    stage:
      - id: player
        type: quad
        size: 20
        script:
          each_tick: x += axis('left', 'right') * speed * dt
        on:
          fire:
            - shots += 1
            - {spawn: Shot, with: {x: x}}
            - spawn: Spark
          text_input: typed += event.text
    on:
      key_down: quit() if event.key == 'q'
    """
PLAY = """
    scene: game.yaml
    seed: 7
    script:
      - go: {hold: right, during: 1}
      - {repeat: 5, do: [{press: fire}, {wait: 0.5}]}
      - click: [10.5, 20]
      - press: a
      - wait: 2
    """


class Recordings(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.yaml", GAME)
        self.write("script.replay.yaml", PLAY)
        self.recording = self.folder / "play.replay.yaml"

    def final_hash(self, *arguments: str) -> tuple[int, str]:
        run = self.call(PLAYER, "--headless", "--stats", *arguments)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        stats = json.loads(run.stdout)
        return stats["ticks"], stats["state_hash"]

    def record(self, *arguments: str) -> tuple[int, str]:
        return self.final_hash("script.replay.yaml", "--record", "play.replay.yaml", *arguments)

    def change(self, old: str, new: str) -> None:
        self.assertIn(old, GAME)
        self.write("game.yaml", GAME.replace(old, new))

    def expect_failure(self, message: str, status: int = 1) -> None:
        run = self.call(PLAYER, "play.replay.yaml", "--headless")
        self.assertEqual(run.returncode, status, run.stderr)
        self.assertRegex(run.stderr, rf"^play.replay.yaml:\d+:\d+: error: .*{message}")

    def test_a_recording_reaches_the_same_state(self) -> None:
        self.assertEqual(self.record("--set", "speed=90", "--set", "typed=a: #b"), self.final_hash("play.replay.yaml"))
        self.assertIn("inputs:\n  0: []\n  1: [press fire, hold right]\n", self.recording.read_text())

    def test_a_recording_of_a_recording_is_the_same(self) -> None:
        self.record()
        self.final_hash("play.replay.yaml", "--record", "again.replay.yaml")
        self.assertEqual((self.folder / "again.replay.yaml").read_text(), self.recording.read_text())

    def test_a_change_of_rules_is_told_by_its_values(self) -> None:
        self.record()
        self.change("* speed *", "* (speed + 60) *")
        self.expect_failure(r"differs at tick 120: player.x was 120, is 180; Shot.x was mean \S+ \(\w{6}\), is mean")

    def test_a_change_to_instances_alone_is_seen(self) -> None:
        self.record()
        self.change("damage: 1", "damage: 2")
        self.expect_failure(r"tick 120: Shot.damage was mean 1.00 \(\w{6}\), is mean 2.00 \(\w{6}\) \[replay-diverged]")

    def test_art_sound_layout_and_new_vars_change_nothing(self) -> None:
        self.record()
        for old, new in [
            ("color: gold", "color: blue\n        alpha: 0.5\n        children: [{type: particles}]"),
            ("tint as color: red", "tint as color: blue, added: 3"),
            ("{wait: 3}", "{wait: 0.1}"),
            ("- shots += 1", "# A comment.\n            - shots += 1\n            - play: beep"),
        ]:
            with self.subTest(new):
                self.write("game.yaml", "\nassets: {beep: {tone: 900, length: 0.1}}", GAME.replace(old, new))
                self.final_hash("play.replay.yaml")

    def test_a_game_that_quits_early_fails(self) -> None:
        self.record()
        self.change("== 'q'", "== 'a'")
        self.expect_failure("the game quit on tick 151, before this checkpoint")

    def test_update_replaces_only_the_checkpoints(self) -> None:
        self.record()
        commented = "# Mine.\n" + self.recording.read_text().replace("inputs:", "# Also mine.\ninputs:")
        self.recording.write_text(commented)
        self.assertEqual(self.call(TOOL, "test", "--update", "play.replay.yaml").stderr, "")
        self.change("speed: 120", "speed: 60")
        self.assertEqual(self.call(TOOL, "test", "--update", "play.replay.yaml").stderr, "updated 'play.replay.yaml'\n")
        updated = self.recording.read_text()
        self.assertIn("    player.x: 60\n", updated)
        without_checkpoints = re.compile(r"checkpoints:\n( .*\n)+")
        self.assertEqual(without_checkpoints.sub("", updated), without_checkpoints.sub("", commented))
        self.final_hash("play.replay.yaml")

    def test_a_failed_update_leaves_the_file(self) -> None:
        self.record()
        before = self.recording.read_text()
        self.change("typed += event.text", "{expect: false}")
        self.assertEqual(self.call(TOOL, "test", "--update", "play.replay.yaml").returncode, 1)
        self.assertEqual(self.recording.read_text(), before)

    def test_text_stays_text(self) -> None:
        typed = ["${speed}", "a: b #c", "[x, 'y\"", "æ\\\n", " ", "null", "f(1", "\x10\x7f\x85\u2028\uffff."]
        lines = "".join(f"  {tick}: {json.dumps('text ' + text)}\n" for tick, text in enumerate(typed, 1))
        self.write("typing.replay.yaml", "\nscene: game.yaml\ninputs:\n" + lines)
        self.final_hash("typing.replay.yaml", "--record", "play.replay.yaml")
        run = self.call(PLAYER, "play.replay.yaml", "--headless", "--print", "typed")
        self.assertEqual((run.stdout, run.stderr), ("".join(typed) + "\n", ""))
        recording = (self.folder / "play.replay.yaml").read_text(encoding="utf-8")
        self.assertNotRegex(recording, "[\x7f-\x9f\u2028\uffff]", "other readers of YAML refuse these")

    def test_a_no_break_space_in_a_text_is_not_blamed(self) -> None:
        self.write("play.replay.yaml", "\nscene: game.yaml\ncheckpoints: {0: {typed: 'a\u00a0b'}}\n")
        self.assertIn("run phame test --update", self.call(PLAYER, "play.replay.yaml", "--headless").stderr)

    def test_a_run_that_fails_is_recorded_up_to_its_error(self) -> None:
        self.write("game.yaml", "\nscript: [{wait: 3.5}, {expect: random() > 1}]")
        first = self.call(PLAYER, "game.yaml", "--headless", "--seed", "5", "--record", "play.replay.yaml")
        again = self.call(PLAYER, "play.replay.yaml", "--headless")
        self.assertEqual((again.returncode, again.stderr), (1, first.stderr))

    def test_a_kill_leaves_a_replay(self) -> None:
        self.write("script.replay.yaml", PLAY + "  - print: far enough\n      - each_tick: {press: b}")
        game = self.start(PLAYER, "script.replay.yaml", "--headless", "--record", "play.replay.yaml")
        self.expect_lines(game, "far enough")
        game.process.kill()
        game.process.wait()
        run = self.call(PLAYER, "play.replay.yaml", "--headless", "--print", "shots")
        self.assertEqual((run.returncode, run.stdout), (0, "5\n"), run.stderr)

    def test_what_cannot_be_recorded_is_refused(self) -> None:
        self.write("cheat.replay.yaml", "\nscene: game.yaml\nscript: {go: shots = 9}")
        for folder in "a\\b", "caf\udce9":
            self.write(f"{folder}/main.yaml")
        for played, target, message in [
            ("a\\b", "play.replay.yaml", "that path has a backslash or is not UTF-8"),
            ("caf\udce9", "play.replay.yaml", "that path has a backslash or is not UTF-8"),
            ("cheat.replay.yaml", "play.replay.yaml", "cheat.replay.yaml:3:14: error: a recording holds only input"),
            ("game.yaml", "game.yaml", "the name of a replay ends in .replay.yaml"),
            ("script.replay.yaml", "script.replay.yaml", "it is the replay that is being played"),
            ("game.yaml", "nowhere/play.replay.yaml", "its folder does not exist"),
        ]:
            with self.subTest(target):
                run = self.call(PLAYER, played, "--headless", "--ticks", "1", "--record", target)
                self.assertEqual(run.returncode, 2)
                self.assertIn(message, run.stderr)
        self.assertFalse(self.recording.exists())

    def test_recordings_of_every_format_still_play(self) -> None:
        run = self.call(TOOL, "test", str(Path(__file__).parent / "recordings"))
        self.assertEqual(run.returncode, 0, run.stderr)


if __name__ == "__main__":
    unittest.main()
