"""`saved` variables, from one run of the player to the next."""

import json
import shutil
import subprocess
import time
import unittest
from pathlib import Path

from programs import PATIENCE, PLAYER, ProgramTest

SAMPLES = Path(__file__).parent / "saves"
COUNTER = """
    saved: {runs: 0}
    script:
      - runs += 1
      - print: ${runs}
      - quit()
    """
EVERY_TYPE = """\
[0.1, 1e+300, 0, inf, 9007199254740991, 0.3333333333333333] -inf true Zoë said "née"
\\ 猫
[1.5, -2] [1, 2, 3] 0.1 0.4 {z: 1, : 2} {label: root, twigs: [{label: leaf, twigs: []}]} Scout beep jump
"""


class SavedValues(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.environment["XDG_DATA_HOME"] = str(self.folder / "user")
        self.file = self.folder / "saves" / "saved.json"
        self.write("game.yaml", COUNTER)

    def play(self, *arguments: str, game: str = "game.yaml") -> subprocess.CompletedProcess[str]:
        run = self.call(PLAYER, game, "--headless", "--save-dir", "saves", *arguments)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run

    def stored(self) -> object:
        return json.loads(self.file.read_text(encoding="utf-8"))["data"]

    def test_they_survive_the_process(self) -> None:
        self.assertEqual([self.play().stdout for _ in range(3)], ["1\n", "2\n", "3\n"])
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])

    def test_a_headless_run_keeps_them_in_memory(self) -> None:
        for _ in range(2):
            self.assertEqual(self.call(PLAYER, "game.yaml", "--headless").stdout, "1\n")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.yaml"])

    def test_a_game_without_any_makes_no_folder(self) -> None:
        self.write("game.yaml", "\nscript: quit()")
        self.play()
        self.assertFalse(self.file.parent.exists())

    def test_every_type_comes_back(self) -> None:
        game = str(SAMPLES / "values.yaml")
        self.assertEqual(self.play("--set", "fill=true", game=game).stdout, EVERY_TYPE)
        self.assertEqual(self.play(game=game).stdout, EVERY_TYPE)

    def test_every_version_of_the_format_opens(self) -> None:
        samples = sorted(SAMPLES.glob("values-*.json"))
        self.play()
        self.assertEqual(len(samples), json.loads(self.file.read_text(encoding="utf-8"))["version"])
        for sample in samples:
            shutil.copy(sample, self.file)
            run = self.play(game=str(SAMPLES / "values.yaml"))
            self.assertEqual((run.stdout, run.stderr), (EVERY_TYPE, ""))

    def test_what_is_no_longer_declared_is_kept(self) -> None:
        self.write("old.yaml", "\nsaved: {runs: 4, gems: [1, 2], options: {hints: true, volume: 1}}\nscript: quit()")
        self.write("new.yaml", "\nsaved: {options: {volume: 1}}\nscript: [options.volume = 0, quit()]")
        self.play(game="old.yaml")
        self.play(game="new.yaml")
        self.assertEqual(self.stored(), {"runs": 4, "gems": [1, 2], "options": {"hints": True, "volume": 0}})

    def test_one_of_a_later_scene_waits_for_it(self) -> None:
        self.write("menu.yaml", "\nvars: {next: 'game'}\nsaved: {seen: true}\nscript:\n  goto: ${next}.yaml")
        self.play()
        self.play("--ticks", "0", "--set", "next=menu", game="menu.yaml")
        self.assertEqual(self.play(game="menu.yaml").stdout, "2\n")

    def test_one_whose_type_has_changed_is_kept_aside(self) -> None:
        self.write("old.yaml", "\nsaved: {runs: 'many'}\nscript: quit()")
        self.play(game="old.yaml")
        self.assertIn("'runs' does not fit", self.play().stderr)
        self.assertEqual(self.stored(), {"runs (old)": "many", "runs": 1})

    def test_a_damaged_file_is_kept_aside_and_reported(self) -> None:
        self.play()
        whole = self.file.read_bytes()
        damaged = [b"", whole[:-5], whole.replace(b'"runs": 1', b'"runs": 9'), b"\0" * 99, b"[" * 99_999, b"[1]"]
        for number, contents in enumerate(damaged, 1):
            self.file.write_bytes(contents)
            run = self.play()
            aside = "saved.json.damaged" + (f"-{number}" if number > 1 else "")
            self.assertEqual(run.stdout, "1\n")
            self.assertRegex(run.stderr, f"warning: 'saves/saved.json' is damaged: .* kept as '{aside}'")
            self.assertEqual(self.file.with_name(aside).read_bytes(), contents)

    def test_a_file_may_be_saved_again_by_an_editor(self) -> None:
        self.play()
        self.file.write_text(self.file.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
        self.assertEqual(self.play().stdout, "2\n")
        self.file.write_text('{"format": "phame saved values", "version": 1, "data": {"runs": 40}}', encoding="utf-8")
        self.assertEqual(self.play().stdout, "41\n")

    def test_a_later_release_s_file_is_left_alone(self) -> None:
        self.file.parent.mkdir()
        later = '{"format": "phame saved values", "version": 999}'
        self.file.write_text(later, encoding="utf-8")
        self.assertIn("later release", self.play().stderr)
        self.assertEqual(self.file.read_text(encoding="utf-8"), later)

    def test_a_folder_that_cannot_be_written_is_reported(self) -> None:
        self.file.parent.write_text("in the way", encoding="utf-8")
        self.assertIn("cannot write 'saves/saved.json'", self.play().stderr)

    def test_a_change_is_written_while_the_game_runs(self) -> None:
        self.write("game.yaml", "\nsaved: {gems: [0]}\nscript: [{wait: 5}, 'gems[0] = 7']")
        game = self.start(PLAYER, "game.yaml", "--headless", "--save-dir", "saves")
        deadline = time.monotonic() + PATIENCE
        while not (self.file.exists() and self.stored() == {"gems": [7]}) and time.monotonic() < deadline:
            time.sleep(0.01)
        game.process.kill()
        self.assertEqual(self.stored(), {"gems": [7]})

    def test_a_run_time_error_loses_nothing(self) -> None:
        self.write("game.yaml", "\nsaved: {best: 0}\nscript: [{wait: 0}, best = 3, {expect: false}]")
        self.assertEqual(self.call(PLAYER, "game.yaml", "--headless", "--save-dir", "saves").returncode, 1)
        self.assertEqual(self.stored(), {"best": 3})

    def test_a_recording_holds_what_the_game_started_with(self) -> None:
        for note in "short", "${'long' + ': #'}" + "x" * 2000:
            self.write("game.yaml", COUNTER.replace("{runs: 0}", f'\n      runs: 0\n      note as text: "{note}"'))
            shutil.rmtree(self.file.parent, ignore_errors=True)
            self.play()
            self.play("--record", "run.replay.yaml")
            self.assertEqual(self.call(PLAYER, "run.replay.yaml", "--headless").stdout, "2\n")


if __name__ == "__main__":
    unittest.main()
