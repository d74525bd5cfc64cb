"""Every example reaches one state, whatever the build, the drawing or the processor.

A hash changes with its example's files, and `determinism_test.py --pin` then stores the new one. If it changes without
them, the engine no longer plays old games the same.
"""

import json
import sys
import unittest
from pathlib import Path

from programs import PLAYER, ProgramTest

SCENES = Path(__file__).parents[2] / "scenes"
PINS = Path(__file__).with_name("state_hashes.json")
# Every replay is played whole. An example without one is watched for so many ticks.
TICKS = 180


def plays() -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for scene in sorted(SCENES.glob("*/main.yaml")):
        replays = sorted(scene.parent.rglob("*.replay.yaml"))
        chosen |= {path.relative_to(SCENES).as_posix(): [] for path in replays}
        if not replays:
            chosen[scene.relative_to(SCENES).as_posix()] = ["--ticks", str(TICKS)]
    return chosen


class Determinism(ProgramTest):
    def state_hashes(self, *options: str) -> dict[str, str]:
        hashes = {}
        for name, own_options in plays().items():
            played = self.call(PLAYER, str(SCENES / name), "--headless", "--stats", *own_options, *options)
            self.assertEqual(played.returncode, 0, played.stderr)
            hashes[name] = json.loads(played.stdout.splitlines()[-1])["state_hash"]
        return hashes

    def expect_pinned(self, *options: str) -> None:
        self.maxDiff = None
        self.assertEqual(self.state_hashes(*options), json.loads(PINS.read_text()))

    def test_without_drawing(self) -> None:
        self.expect_pinned()

    def test_with_drawing(self) -> None:
        # The engine does all its work for each frame; only the driver skips the pixels.
        self.environment["GALLIUM_NOOP"] = "1"
        self.expect_pinned("--render")

    def test_with_the_maths_library_of_an_older_processor(self) -> None:
        self.environment["GLIBC_TUNABLES"] = "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4"
        self.expect_pinned()

    def pin(self) -> None:
        PINS.write_text(json.dumps(self.state_hashes(), indent=2) + "\n")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "Determinism.pin"] if "--pin" in sys.argv else None)
