"""A whole game of the shooter ends in one state, whatever the build, the drawing or the processor."""

import json
import unittest
from pathlib import Path

from programs import PLAYER, ProgramTest

REPLAY = Path(__file__).parents[2] / "scenes" / "shooter" / "replays" / "beat-the-boss.replay.yaml"
# It changes with the shooter's files. If it changes without them, the engine no longer plays old games the same.
STATE_HASH = "069c6afc6f364582"


class Determinism(ProgramTest):
    def state_hash(self, *options: str) -> str:
        played = self.call(PLAYER, str(REPLAY), "--headless", "--stats", *options)
        self.assertEqual(played.returncode, 0, played.stderr)
        return str(json.loads(played.stdout.splitlines()[-1])["state_hash"])

    def test_without_drawing(self) -> None:
        self.assertEqual(self.state_hash(), STATE_HASH)

    def test_with_drawing(self) -> None:
        # The engine does all its work for each frame; only the driver skips the pixels.
        self.environment["GALLIUM_NOOP"] = "1"
        self.assertEqual(self.state_hash("--render"), STATE_HASH)

    def test_with_the_maths_library_of_an_older_processor(self) -> None:
        self.environment["GLIBC_TUNABLES"] = "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4"
        self.assertEqual(self.state_hash(), STATE_HASH)


if __name__ == "__main__":
    unittest.main()
