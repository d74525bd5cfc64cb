"""Runs the built programs on scenes in a scratch folder."""

import os
import queue
import subprocess
import tempfile
import textwrap
import threading
import unittest
from collections.abc import Mapping
from pathlib import Path

BUILD = Path(os.environ.get("PHAME_BUILD", Path(__file__).parents[2] / "build")).resolve()
# In seconds. Only a broken program uses it up.
PATIENCE = 90
NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR") and not name.startswith("SDL_")
}


class Running:
    """A program in the background, whose output is read line by line."""

    def __init__(self, command: list[str], folder: Path, environment: Mapping[str, str]) -> None:
        self.process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def line(self) -> str | None:
        """None once the program has ended."""
        return self._lines.get(timeout=PATIENCE)

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = dict(NO_DISPLAY)

    def write(self, name: str, *parts: str) -> None:
        """Writes a scene or replay, with its version."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("phame: 1" + "".join(map(textwrap.dedent, parts)), encoding="utf-8")

    def call(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    def start(self, *command: str) -> Running:
        running = Running(list(command), self.folder, self.environment)
        self.addCleanup(running.stop)
        return running

    def expect_lines(self, program: Running, *lines: str) -> None:
        for line in lines:
            self.assertEqual(program.line(), line)

    def expect_end(self, program: Running, *lines: str) -> None:
        self.expect_lines(program, *lines)
        self.assertIsNone(program.line())
        self.assertEqual(program.process.wait(PATIENCE), 0)


PLAYER = str(BUILD / "phame-play")
TOOL = str(BUILD / "phame")
