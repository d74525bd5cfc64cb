"""`--video`, read back through ffmpeg."""

import array
import subprocess
import unittest

from programs import PLAYER, ProgramTest

WIDTH, HEIGHT = 64, 48


class Video(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.yaml", """
            window: {size: [63, 47], background: '#c03010'}
            assets: {beep: {tone: 900, length: 0.2}}
            stage: [{type: quad, id: flash, size: 99, visible: false}]
            script: [{wait: 0.5}, {play: beep}, flash.visible = true, {wait: 0}, flash.visible = false]
            """)

    def film(self, name: str) -> subprocess.CompletedProcess[str]:
        return self.call(PLAYER, "game.yaml", "--ticks", "59", f"--video={name}")

    def decode(self, name: str, *options: str) -> bytes:
        command = ["ffmpeg", "-loglevel", "error", "-i", f"file:{name}", *options, "pipe:1"]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=True).stdout

    def files(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())

    def test_each_tick_is_a_frame_with_its_sound(self) -> None:
        name = "-y pipe:1 $(x); æ.mp4"
        self.assertEqual(self.film(name).returncode, 0)
        self.assertEqual(self.files(), [name, "game.yaml"])

        pixels = self.decode(name, "-f", "rawvideo", "-pix_fmt", "rgb24")
        centres = [pixels[at:at + 3] for at in range((HEIGHT + 1) * WIDTH // 2 * 3, len(pixels), WIDTH * HEIGHT * 3)]
        self.assertEqual([colour[2] > 128 for colour in centres], [tick == 30 for tick in range(60)])
        for seen, drawn in zip(centres[0], b"\xc0\x30\x10"):
            self.assertAlmostEqual(seen, drawn, delta=4)

        samples = array.array("f", self.decode(name, "-f", "f32le", "-ac", "1", "-ar", "48000"))
        loud = [at / 48000 for at, sample in enumerate(samples) if abs(sample) > 0.05]
        self.assertAlmostEqual(loud[0], 0.5, delta=1 / 60)
        self.assertAlmostEqual(loud[-1], 0.7, delta=3 / 60)

    def test_a_gif_has_thirty_frames_a_second(self) -> None:
        self.assertEqual(self.film("game.gif").returncode, 0)
        pixels = self.decode("game.gif", "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgb24")
        self.assertEqual((len(pixels) / (63 * 47 * 3), pixels[:3]), (30, b"\xc0\x30\x10"))

    def test_a_failure_leaves_the_old_file(self) -> None:
        (self.folder / "old.nonsense").write_text("old")
        run = self.film("old.nonsense")
        self.assertEqual(run.returncode, 2)
        self.assertIn("cannot write the video 'old.nonsense': ffmpeg ended with status", run.stderr)
        self.assertEqual((self.files(), (self.folder / "old.nonsense").read_text()), (["game.yaml", "old.nonsense"], "old"))

    def test_without_ffmpeg_it_says_so(self) -> None:
        self.environment["PATH"] = str(self.folder)
        run = self.film("game.mp4")
        self.assertEqual((run.returncode, self.files()), (2, ["game.yaml"]))
        self.assertIn("--video needs the program ffmpeg, which is not installed", run.stderr)


if __name__ == "__main__":
    unittest.main()
