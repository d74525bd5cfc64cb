"""Maps in each of the forms that Tiled saves, drawn and broken. Their small tileset is that of the language cases."""

import base64
import gzip
import json
import shutil
import struct
import unittest
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image  # type: ignore[import]
from programs import PLAYER, TOOL, ProgramTest

MAPS = Path(__file__).parents[1] / "language/tiled/maps"
# The first tile is red, with a white top left quarter and a magenta top right one.
LETTERS = {"ff0000": "r", "00ff00": "g", "0000ff": "b", "ffffff": "W", "ff00ff": "M", "000000": "."}
CELLS = [2, 3, 0, 3, 0, 2]
PICTURE = ["ggbb..", "ggbb..", "bb..gg", "bb..gg"]


def zstandard(data: bytes) -> bytes:
    """A frame of one raw block."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(data)]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": zstandard,
}


def encoded(cells: Sequence[int], compression: str) -> str:
    return base64.b64encode(COMPRESSORS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def csv(cells: Sequence[int]) -> str:
    return f'<data encoding="csv">{",".join(map(str, cells))}</data>'


def tmx(data: str, width: int = 3, height: int = 2, kind: str = 'orientation="orthogonal"', cell: int = 4) -> str:
    """The data is on line 4."""
    size = f'width="{width}" height="{height}"'
    return f"""<map {kind} {size} tilewidth="{cell}" tileheight="{cell}">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer name="Ground" {size}>
        {data}
        </layer></map>"""


def tmj(**layer: object) -> str:
    size: dict[str, object] = {"width": 3, "height": 2}
    tilesets = [{"firstgid": 1, "name": "a", "image": "tiles.png", "tilewidth": 4, "tileheight": 4}]
    layers = [size | layer | {"type": "tilelayer"}]
    whole = {"orientation": "orthogonal", **size, "tilewidth": 4, "tileheight": 4, "tilesets": tilesets}
    return json.dumps(dict(whole, layers=layers), indent=1).replace("/", "\\/")


class MapTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(MAPS, self.folder, dirs_exist_ok=True)

    def screenshot(self, *scene: str) -> Image.Image:
        self.write("main.yaml", *scene)
        run = self.call(PLAYER, "main.yaml", "--headless", "--ticks", "0", "--screenshot", "out.png")
        self.assertEqual(run.returncode, 0, run.stderr)
        with Image.open(self.folder / "out.png") as image:
            return image.convert("RGB")

    def expect_picture(self, text: str, rows: list[str], name: str = "map.tmx") -> None:
        """Each letter stands for two by two pixels."""
        (self.folder / name).write_text(text, encoding="utf-8")
        image = self.screenshot(
            f"\nwindow: {{size: [{2 * len(rows[0])}, {2 * len(rows)}], pixel_art: true}}",
            f"\nstage: [{{type: tilemap, map: {name}}}]",
        )
        seen = [
            "".join(LETTERS.get(bytes(image.getpixel((x, y))).hex(), "?") for x in range(0, image.width, 2))
            for y in range(0, image.height, 2)
        ]
        self.assertEqual(seen, rows)


class Forms(MapTest):
    def test_plain_cells(self) -> None:
        self.expect_picture(tmx(csv(CELLS)), PICTURE)
        tiles = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS)
        self.expect_picture(tmx(f"<data>{tiles}</data>"), PICTURE)
        self.expect_picture(tmx('<data encoding="csv">\n<![CDATA[2,3,0,\n3,0,2]]>\n</data>'), PICTURE)
        self.expect_picture(tmj(data=CELLS), PICTURE, "map.json")

    def test_base64(self) -> None:
        for compression in COMPRESSORS:
            with self.subTest(compression):
                data = encoded(CELLS, compression)
                element = f'<data encoding="base64" compression="{compression}">\n{data}\n</data>'
                self.expect_picture(tmx(element), PICTURE)
        self.expect_picture(tmj(data=encoded(CELLS, "gzip"), encoding="base64", compression="gzip"), PICTURE, "map.tmj")

    def test_saved_on_windows(self) -> None:
        self.expect_picture("\ufeff" + tmx(csv(CELLS).replace(",", ",\n")).replace("\n", "\r\n"), PICTURE)

    def test_all_eight_flips(self) -> None:
        cells = [flips << 29 | 1 for flips in range(8)]
        self.expect_picture(tmx(csv(cells), 8, 1), ["WMWrrrMrMWrWrrrM", "rrMrWMWrrrrMMWrW"])

    def test_an_infinite_map_starts_at_its_first_chunk(self) -> None:
        cells = ",".join(map(str, [2, 3] + [0] * 254))
        data = f'<data encoding="csv"><chunk x="-32" y="16" width="16" height="16">{cells}</chunk></data>'
        self.expect_picture(tmx(data, kind='orientation="orthogonal" infinite="1"'), ["ggbb..", "ggbb..", "......"])

    def test_orientations(self) -> None:
        for kind, rows in {
            'orientation="isometric"': [".gg.", "bbbb", "bggb", ".gg."],
            'orientation="staggered" staggeraxis="y" staggerindex="odd"': ["ggbb.", "gbbgg", ".bbgg"],
            'orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4"': [
                "..bb",
                "ggbb",
                "gggg",
                "bbgg",
                "bb..",
            ],
        }.items():
            with self.subTest(kind):
                self.expect_picture(tmx(csv([2, 3, 3, 2]), 2, 2, kind), rows)

    def test_large_tiles_overlap_in_the_render_order(self) -> None:
        for order, row in ("right-down", "gbb"), ("left-down", "ggb"):
            with self.subTest(order):
                kind = f'orientation="orthogonal" renderorder="{order}"'
                self.expect_picture(tmx(csv([2, 3, 0]), 3, 1, kind, 2), [row])

    def test_opacity_is_rounded_as_tiled_rounds_it(self) -> None:
        """The levels are those of Tiled's own export."""
        for opacity, level in (0.16, 39), (0.36, 91), (0.57, 144), (1, 255):
            with self.subTest(opacity):
                text = tmx(csv(CELLS)).replace("<layer ", f'<layer opacity="{opacity}" ')
                (self.folder / "map.tmx").write_text(text, encoding="utf-8")
                image = self.screenshot(
                    "\nwindow: {size: [12, 8], pixel_art: true}\nstage: [{type: tilemap, map: map.tmx}]"
                )
                self.assertEqual(image.getpixel((0, 0)), (0, level, 0))


class Seams(MapTest):
    def test_there_are_none_at_any_zoom_or_angle(self) -> None:
        """The green tile lies between a red one and a blue one in its picture. `add` draws it tile by tile."""
        (self.folder / "map.tmx").write_text(tmx(csv([2] * 200 * 200), 200, 200), encoding="utf-8")
        views = [(zoom, angle) for zoom in (0.13, 0.77, 1, 2.37, 19.3) for angle in (0, 0.4)]
        cameras = "".join(
            f"\n  - {{type: camera, size: 40, position: [{40 * x}, {40 * y}], look_at: [400.37, 399.5], zoom: {zoom},"
            f" angle: {angle}, children: [{{type: tilemap, map: map.tmx, blend: {blend}}}]}}"
            for y, blend in enumerate(("normal", "add"))
            for x, (zoom, angle) in enumerate(views)
        )
        for pixel_art in "true", "false":
            with self.subTest(pixel_art=pixel_art):
                image = self.screenshot(f"\nwindow: {{size: [400, 80], pixel_art: {pixel_art}}}\nstage:", cameras)
                self.assertEqual(image.getcolors(), [(400 * 80, (0, 255, 0))])


class BrokenMaps(MapTest):
    def expect_error(self, text: str, place: str, words: str) -> None:
        name = place.partition(":")[0]
        with self.subTest(words):
            (self.folder / name).write_text(text, encoding="utf-8")
            self.write("main.yaml", f"\nstage: [{{type: tilemap, map: {'map.tmx' if name == 'tiles.tsx' else name}}}]")
            run = self.call(TOOL, "check", "main.yaml")
            self.assertEqual(run.returncode, 2)
            self.assertRegex(run.stderr, rf"{place}:\d+: error: .*{words}")

    def test_cells(self) -> None:
        self.expect_error(tmx(csv(CELLS[1:])), "map.tmx:4", "has 5 cells")
        self.expect_error(tmx(csv([*CELLS, 1])), "map.tmx:4", "more than the 6 cells")
        self.expect_error(tmx('<data encoding="csv">\n1,1,1,\n1,9,1</data>'), "map.tmx:6", "no tileset has the tile 9")
        self.expect_error(tmx('<data encoding="csv">\n1,1,1,\n1,x,1</data>'), "map.tmx:6", "a tile's number")
        self.expect_error(tmx('<data>\n<tile gid="1"/>><tile/></data>'), "map.tmx:5", "expected a <tile>")
        for cells in "]]><![CDATA[1,1,1,1,1,1", "<![CDATA[1,1,1,1,1,1,]]>1", "1,<![CDATA[1,1,1,1,1,1]]>":
            self.expect_error(tmx(f'<data encoding="csv">\n{cells}</data>'), "map.tmx:5", "a tile's number")
        self.expect_error(tmx('<data encoding="base64">\nAA!A</data>'), "map.tmx:5", "not base64")
        self.expect_error(tmx('<data encoding="base64" compression="lzma"/>'), "map.tmx:4", "cannot be 'lzma'")
        for compression in "zlib", "zstd":
            data = f'<data encoding="base64" compression="{compression}">{encoded(CELLS, compression)[:12]}</data>'
            self.expect_error(tmx(data), "map.tmx:4", "damaged")

    def test_files(self) -> None:
        whole = tmx(csv(CELLS))
        self.expect_error(whole.replace("</layer>", "</lair>"), "map.tmx:3", "bad XML")
        self.expect_error(whole.replace("tiles.tsx", "gone.tsx"), "map.tmx:2", "gone.tsx")
        self.expect_error(tmx(csv(CELLS), 40000), "map.tmx:1", "limit passed")
        self.expect_error(tmj(data=CELLS).replace('"width": 3', '"width": "three"', 1), "map.tmj:3", "must be a number")
        (self.folder / "map.tmx").write_text(whole, encoding="utf-8")
        tileset = (MAPS / "tiles.tsx").read_text(encoding="utf-8")
        self.expect_error(tileset.replace("tiles.png", "gone.png"), "tiles.tsx:3", "gone.png")


if __name__ == "__main__":
    unittest.main()
