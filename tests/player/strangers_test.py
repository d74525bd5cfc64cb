"""A stranger's game runs no program, opens no connection, writes only its saves, and cannot command the terminal."""

import os
import pty
import re
import subprocess
import unittest
from pathlib import Path

from programs import PATIENCE, PLAYER, TOOL, ProgramTest

ROOT = Path(__file__).parents[2]
# Sets the terminal's title, clears it by the one-byte form, and turns the rest of the line round.
COMMANDS = r"\e]0;title\a\x9b2J\u202e"
OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


class Reach(ProgramTest):
    def test_the_engine_has_no_means_to_connect_or_to_run_a_program(self) -> None:
        means = re.compile(r"\b(socket|getaddrinfo|system|popen|exec[lv]\w*|posix_spawnp?|SDL_OpenURL)\(|ChildProcess")
        users = {path.stem for path in (ROOT / "engine").rglob("*.[ch]pp") if means.search(path.read_text("utf-8"))}
        self.assertEqual(users, {"child_process"})

    def test_pipes_and_devices_are_not_read(self) -> None:
        for extension in ("yaml", "png", "xml", "json", "fnt", "tmx", "wav", "glb", "obj", "glsl"):
            os.mkfifo(self.folder / f"pipe.{extension}")
            (self.folder / f"device.{extension}").symlink_to("/dev/zero")
            for name in (f"pipe.{extension}", f"device.{extension}"):
                uses = {
                    "yaml": [f"include: {name}", f"script: {{goto: {name}}}"],
                    "glsl": [f"filters: [{{type: shader, glsl: {name}}}]"],
                }
                for use in uses.get(extension, [f"assets: {{it: {name}}}"]):
                    with self.subTest(use):
                        self.write("main.yaml", f"\n{use}")
                        self.assertIn("not a regular file", self.call(TOOL, "check", "main.yaml").stderr)

    def test_names_lead_nowhere_but_to_its_saves(self) -> None:
        for name in ("../out", "../../../out", str(self.folder / "out"), "..\\out"):
            self.write("game/id.yaml", f"\nsave_id: '{name}'\nsaved: {{n: 0}}\nscript: n = 1")
            self.assertIn("a save_id is", self.call(TOOL, "check", "game/id.yaml").stderr)

            self.write("game/main.yaml", f"\nscript: [{{save_state: '{name}'}}]")
            run = self.call(PLAYER, "game", "--headless", "--ticks", "1", "--save-dir", "saves")
            self.assertEqual((run.returncode, run.stderr), (0, ""))

            self.write("game/it.replay.yaml", f"\nscene: main.yaml\nscript: {{screenshot: '{name}'}}")
            self.assertIn("not a name for a picture", self.call(TOOL, "test", "--update", "game").stderr)

        self.write("game/shot.yaml", "\nscript: {screenshot: out}")
        self.assertIn("replay", self.call(TOOL, "check", "game/shot.yaml").stderr)
        written = [path.relative_to(self.folder) for path in self.folder.rglob("*") if path.suffix != ".yaml"]
        self.assertEqual({str(path.parent) for path in written if path.suffix}, {"saves"})
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"game", "saves"})


class Terminal(ProgramTest):
    def shown(self, *command: str) -> str:
        terminal, its_end = pty.openpty()
        with open(terminal, "rb", buffering=0) as screen, open(its_end, "wb", buffering=0) as writer:
            environment = self.environment | {"NO_COLOR": "1"}
            subprocess.run(command, cwd=self.folder, env=environment, stdout=writer, stderr=writer, timeout=PATIENCE)
            writer.write(b"\0")
            shown = b""
            while not shown.endswith(b"\0"):
                shown += screen.read(4096)
        return shown[:-1].decode().replace("\r\n", "\n")

    def test_it_shows_text_and_does_not_obey_it(self) -> None:
        for scene in (
            f'script: {{print: "{COMMANDS}"}}',
            f'assets: {{it: "{COMMANDS}.png"}}',
            f'vars:\n  a: "{COMMANDS}"\nscript:\n  expect: a == \'\'',
            f'vars:\n  a: filled(6000000, 0)\nscript: {{save_state: "{COMMANDS}"}}',
        ):
            self.write("main.yaml", f"\n{scene}")
            shown = self.shown(PLAYER, "main.yaml", "--headless", "--ticks", "1")
            self.assertIn("\ufffd]0;title", shown)
            self.assertNotRegex(shown, OBEYED)

    def test_a_failed_replay_s_output_is_shown_too(self) -> None:
        self.write("main.yaml", f'\nscript: {{print: "{COMMANDS}"}}')
        self.write("it.replay.yaml", "\nscene: main.yaml\nscript: {expect: false}")
        shown = self.shown(TOOL, "test", "it.replay.yaml")
        self.assertIn("\ufffd]0;title", shown)
        self.assertNotRegex(shown, OBEYED)

    def test_a_pipe_gets_what_was_printed(self) -> None:
        self.write("main.yaml", '\nscript: {print: "\\e[1m"}')
        self.assertEqual(self.call(PLAYER, "main.yaml", "--headless", "--ticks", "0").stdout, "\x1b[1m\n")


if __name__ == "__main__":
    unittest.main()
