"""Follows the tutorial word for word, in an empty folder."""

import re
import shlex
import unittest
from pathlib import Path

from programs import PLAYER, TOOL, ProgramTest

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"
INSTRUCTION = re.compile(
    r"(?:(?P<how>Save this as|Add this to the end of) `(?P<file>[^`]+)`[^\n]*\n\n)?"
    r"^```(?P<kind>\w+)\n(?P<block>.*?)^```$"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`",
    re.MULTILINE | re.DOTALL,
)


def without_times(text: str) -> str:
    return re.sub(r"\([\d.]+ s\)", "", text)


class Tutorial(ProgramTest):
    def test_it_leads_to_a_tested_and_packed_game(self) -> None:
        was_sound = True
        for step in INSTRUCTION.finditer(TUTORIAL.read_text(encoding="utf-8")):
            if step["edited"]:
                file = self.folder / step["edited"]
                self.assertEqual(file.read_text().count(step["old"]), 1)
                file.write_text(file.read_text().replace(step["old"], step["new"]))
                self.assertFalse(was_sound)
            elif step["kind"] == "console":
                for command, output in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", step["block"], re.MULTILINE):
                    self.type_in(shlex.split(command), output)
                continue
            else:
                self.assertTrue(step["file"], f"the reader is not told what to do with:\n{step['block']}")
                with (self.folder / step["file"]).open("w" if step["how"].startswith("Save") else "a") as written:
                    written.write(step["block"])
            # The window is open all along, so only the one deliberate mistake may break the game.
            run = self.call(PLAYER, ".", "--headless", "--ticks", "120")
            self.assertTrue(run.returncode == 0 or "${scor}" in run.stderr, run.stderr)
            was_sound = run.returncode == 0
        self.assertTrue(was_sound)
        self.assertTrue((self.folder / "rocks.zip").exists())

    def type_in(self, command: list[str], output: str) -> None:
        program, *arguments = command
        if program == "mkdir":
            (self.folder / arguments[0]).mkdir()
        elif program == "cd":
            self.folder /= arguments[0]
        else:
            if program == "phame-play":
                arguments = [word for word in arguments if word != "--watch"] + ["--headless", "--ticks", "600"]
            run = self.call({"phame": TOOL, "phame-play": PLAYER}[program], *arguments)
            self.assertEqual(without_times(run.stdout + run.stderr), without_times(output))
            self.assertEqual(run.returncode, 2 if "error:" in output else 0)


if __name__ == "__main__":
    unittest.main()
