"""What phame make-atlas and phame make-font write is drawn just as its source is."""

import random
import select
import shutil
import subprocess
import unittest
from pathlib import Path

from PIL import Image, ImageChops  # type: ignore[import]
from programs import PATIENCE, PLAYER, TOOL, ProgramTest

FONTS = Path(__file__).parents[2] / "fonts"
FONT = str(FONTS / "DejaVuSans.ttf")
SPRITES = 24
COLUMNS = 6
CELL = 100


class ToolTest(ProgramTest):
    def make(self, *arguments: str) -> str:
        run = self.call(TOOL, *arguments)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def drawn(self, nodes: list[str]) -> Image.Image:
        stage = "".join(f"\n  - {{{node}}}" for node in nodes)
        self.write("scene.yaml", f"\nwindow: {{size: [600, 400], background: '#468'}}\nstage:{stage}\n")
        run = self.call(PLAYER, "scene.yaml", "--headless", "--ticks", "0", "--screenshot", "shot.png")
        self.assertEqual(run.returncode, 0, run.stderr)
        with Image.open(self.folder / "shot.png") as shot:
            return shot.convert("RGB")

    def expect_alike(self, first: Image.Image, second: Image.Image, tolerance: int) -> None:
        self.assertGreater(len(set(first.getdata())), 1, "nothing is drawn")
        self.assertLessEqual(max(ImageChops.difference(first, second).tobytes()), tolerance)

    def files(self, folder: str) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def expect_failure(self, arguments: list[str], *words: str) -> None:
        """It leaves the folder `out` as it was."""
        before = self.files("out")
        run = self.call(TOOL, *arguments)
        self.assertEqual(run.returncode, 2)
        for word in words:
            self.assertIn(word, run.stderr)
        self.assertEqual(self.files("out"), before)

    def expect_progress(self, arguments: list[str], pattern: str) -> None:
        """For work of minutes, which is killed at its first report. That too leaves `out` as it was."""
        before = self.files("out")
        with subprocess.Popen([TOOL, *arguments], cwd=self.folder, stderr=subprocess.PIPE, encoding="utf-8") as tool:
            assert tool.stderr
            line = tool.stderr.readline() if select.select([tool.stderr], [], [], PATIENCE)[0] else ""
            tool.kill()
        self.assertRegex(line, pattern)
        self.assertEqual(self.files("out"), before)


class MakeAtlas(ToolTest):
    def setUp(self) -> None:
        super().setUp()
        chance = random.Random(1)
        (self.folder / "art").mkdir()
        for number in range(SPRITES - 1):
            size = chance.randint(1, 36), chance.randint(1, 36)
            sprite = Image.new("RGBA", (size[0] + chance.randint(0, 8), size[1] + chance.randint(0, 8)))
            corner = chance.randint(0, sprite.width - size[0]), chance.randint(0, sprite.height - size[1])
            sprite.paste(Image.frombytes("RGBA", size, chance.randbytes(size[0] * size[1] * 4)), corner)
            sprite.save(self.folder / f"art/s{number}.png")
        shutil.copy(self.folder / "art/s0.png", self.folder / f"art/s{SPRITES - 1}.png")

    def sheet(self, texture: str, more: str) -> Image.Image:
        places = (f"[{number % COLUMNS * CELL + 4}, {number // COLUMNS * CELL + 4}]" for number in range(SPRITES))
        return self.drawn(
            [f"type: image, position: {at}, {texture.format(number)}, {more}" for number, at in enumerate(places)]
        )

    def test_every_frame_is_drawn_as_its_source_is(self) -> None:
        atlases: dict[str, list[str]] = {
            "plain.xml": [],
            "turned.xml": ["--rotate", "--padding", "0"],
            "turned.json": ["--rotate", "--extrude", "2"],
            "paged.json": ["--max-size", "64", "--no-trim"],
            "paged.xml": ["--max-size", "64", "--power-of-two"],
        }
        for name, options in atlases.items():
            self.assertIn("% full", self.make("make-atlas", "art", "-o", f"{name}/{name}", *options))
        # Filtering rounds a little differently at another place in a texture.
        for more, tolerance in ("scale: 1", 0), ("scale: 2, flip_x: true", 2):
            source = self.sheet("texture: art/s{}.png", more)
            for name in atlases:
                with self.subTest(atlas=name, drawn=more):
                    self.expect_alike(source, self.sheet(f"texture: {name}/{name}, frame: s{{}}", more), tolerance)

    def test_a_second_run_gives_the_same_bytes(self) -> None:
        self.make("make-atlas", "art", "-o", "out/sheet")
        self.make("make-atlas", "art", "-o", "again/sheet")
        self.assertEqual(sorted(self.files("out")), ["sheet.png", "sheet.xml"])
        self.assertEqual(self.files("out"), self.files("again"))

    def test_a_failure_leaves_the_old_atlas_whole(self) -> None:
        command = ["make-atlas", "art", "-o", "out/sheet"]
        self.make(*command)
        self.expect_failure([*command, "--max-size", "8"], ".png")
        (self.folder / "art/short.png").write_bytes((self.folder / "art/s1.png").read_bytes()[:50])
        self.expect_failure(command, "short.png")

    def test_long_work_shows_its_progress(self) -> None:
        self.make("make-atlas", "art", "-o", "out/sheet")
        Image.new("1", (2000, 2000)).save(self.folder / "large.png")
        for number in range(2000 - SPRITES):
            (self.folder / f"art/large{number}.png").symlink_to("../large.png")
        self.expect_progress(["make-atlas", "art", "-o", "out/sheet"], r"^reading images: \d+ of 2000$")


class MakeFont(ToolTest):
    def test_its_glyphs_are_drawn_as_the_source_fonts_are(self) -> None:
        self.make("make-font", FONT, "40", "out/font", "--chars", "Жß", "--range", "65-90", "--page-size", "128")
        self.assertIn("font_1.png", self.files("out"))

        def letters(font: str) -> Image.Image:
            """Without the margins, since a BMFont's baseline is a whole number."""
            shot = self.drawn([f"type: text, font: {font}, font_size: 40, x: {50 * i + 9}, text: {letter}"
                               for i, letter in enumerate("AQWJЖßZ")])
            return shot.crop(ImageChops.difference(shot, Image.new("RGB", shot.size, "#468")).getbbox())

        made, source = letters("out/font.fnt"), letters("none")
        self.assertEqual(made.size, source.size)
        self.expect_alike(source, made, 2)

    def test_the_font_s_name_may_end_in_capitals(self) -> None:
        self.make("make-font", FONT, "12", "out/font.FNT", "--chars", "a")
        self.assertTrue((self.folder / "out/font.fnt").exists())

    def test_a_failure_leaves_the_old_font_whole(self) -> None:
        self.make("make-font", FONT, "12", "out/font")
        (self.folder / "short.ttf").write_bytes(Path(FONT).read_bytes()[:2000])
        self.expect_failure(["make-font", "short.ttf", "20", "out/font"], "short.ttf")
        self.expect_failure(["make-font", FONT, "20", "out/font", "--chars-from", "gone.txt"], "gone.txt")

    def test_long_work_shows_its_progress(self) -> None:
        self.make("make-font", FONT, "12", "out/font")
        self.expect_progress(["make-font", FONT, "160", "out/font", "--sdf", "--range", "0-0xFFFF"], r": \d+ of \d+$")

    def test_the_shipped_bitmap_font_is_what_it_makes(self) -> None:
        self.make("make-font", FONT, "32", "out/DejaVuSans-32")
        shipped = {path.name: path.read_bytes() for path in FONTS.glob("DejaVuSans-32*")}
        # `assertEqual` would take hours to show how two pictures differ.
        self.assertTrue(self.files("out") == shipped, "run tools/make-fonts")


if __name__ == "__main__":
    unittest.main()
