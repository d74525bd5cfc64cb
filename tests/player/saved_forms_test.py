"""Files as people save and type them give the same result as clean ones, or an error that names the cause."""

import re
import shutil
import unittest
from collections.abc import Callable
from pathlib import Path

from programs import PLAYER, TOOL, ProgramTest

CASES = Path(__file__).parents[1] / "language"
SCENE = """phame: 1
include: part.yaml
window: {size: [96, 32], pixel_art: true}
assets: {words: blocks-font.xml, sheet: timed.json, far: far.tmj}
prefabs:
  Coin:
    vars: {worth: 1, glow as color: red, route as list of vec2: []}
stage:
  - {type: text, font: blocks.fnt, text: RW}
  - {type: text, font: words, text: R, y: 8}
  - {type: movie_clip, texture: blocks.xml, x: 16}
  - {type: movie_clip, texture: sheet, x: 24}
  - {type: tilemap, map: level.tmx, x: 32}
  - {type: tilemap, map: far, x: 32, y: 16}
  - type: tilemap
    y: 16
    tile_size: 2
    legend: {'#': {color: red, solid: true}}
    rows: |
      #..#
      ####
  - type: quad
    x: 52
    size: 8
    filters:
      - {type: shader, glsl: _paint.glsl, uniforms: {ink: '#ff8000', level: 0.5, count: 2}}
      - type: shader
        uniforms: {lit: true, map: hill.png}
        glsl: 'vec4 filterPixel(vec2 uv) { return lit ? texture(uTexture, uv) * texture(map, uv).a : vec4(1); }'
      - {type: color_matrix, invert: true}
  - type: scene3d
    x: 64
    size: 32
    children: [{type: camera3d, z: 5}, {type: model, model: _house.obj}, {type: model, model: point.gltf, id: dot}]
script:
  - print: ${who} ${fine} ${best} ${first(Coin).worth} ${dot.find('é').x}
"""
TEXTS = {
    "main.yaml": SCENE,
    "part.yaml": "vars: {who: 'Zoë 猫'}\nsaved: {fine: false, best: 0}\n",
    "it.replay.yaml": "phame: 1\nscene: main.yaml\nsaved: {fine: true, best: 1.5}\nscript: {wait: 0}\n",
    "point.gltf": """{"asset": {"version": "2.0"},
"nodes": [{"name": "é", "translation": [0.5, 0, 0], "mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"componentType": 5126, "type": "VEC3", "count": 3}]}
""",
}
FORMS: dict[str, Callable[[str], bytes]] = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: re.sub(r"(?<!#)\n", "  \n", text).encode(),
    "---": lambda text: (f"---\n{text}...\n" if text in TEXTS.values() and text[0] != "{" else text).encode(),
    "True": lambda text: (text.replace("true", "True").replace("false", "FALSE") if "phame" in text else text).encode(),
}


class SameResult(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.game = self.folder / "game"
        shutil.copytree(CASES / "pictures/art", self.game)
        shutil.copytree(CASES / "tiled/maps", self.game, dirs_exist_ok=True)
        for name in ("models/_house.obj", "models/_house.mtl", "filters/_paint.glsl"):
            shutil.copy(CASES / name, self.game)
        for name, text in TEXTS.items():
            (self.game / name).write_text(text, encoding="utf-8")
        self.texts = {path: path.read_text("utf-8") for path in self.game.iterdir() if path.suffix != ".png"}
        self.clean = self.picture("game/it.replay.yaml")

    def picture(self, file: str) -> bytes:
        run = self.call(PLAYER, file, "--headless", "--screenshot", "out.png")
        self.assertEqual((run.stderr, run.stdout), ("", "Zoë 猫 true 1.5 5 0.5\n"))
        return (self.folder / "out.png").read_bytes()

    def test_encodings_and_layouts(self) -> None:
        for form, save in FORMS.items():
            with self.subTest(form):
                for path, text in self.texts.items():
                    path.write_bytes(save(text))
                self.assertEqual(self.picture("game/it.replay.yaml"), self.clean)

    def test_extensions_in_capitals_in_a_folder_of_any_name(self) -> None:
        def renamed(text: str) -> str:
            extensions = r"\.(replay|yaml|png|xml|json|fnt|tmx|tmj|tsx|tx|obj|mtl|gltf|glsl)\b"
            return re.sub(extensions, lambda found: found[0].upper().replace("YAML", "YML"), text)

        other = self.folder / "Моя игра #1 (é) 100%"
        other.mkdir()
        for path in self.game.iterdir():
            (other / renamed(path.name)).write_bytes(
                renamed(self.texts[path]).encode() if path in self.texts else path.read_bytes()
            )
        self.assertEqual(self.picture(f"{other.name}/it.REPLAY.YML"), self.clean)
        self.assertIn("1 passed", self.call(TOOL, "test", other.name).stdout)
        self.assertEqual(self.call(PLAYER, other.name, "--headless", "--ticks", "0").stdout, "Zoë 猫 false 0 5 0.5\n")

    def test_a_folder_may_hold_main_yml(self) -> None:
        (self.game / "main.yaml").rename(self.game / "main.yml")
        self.assertEqual(self.call(PLAYER, "game", "--headless", "--ticks", "0").stdout, "Zoë 猫 false 0 5 0.5\n")

    def change(self, name: str, right: str, other: str) -> None:
        path = self.game / name
        self.assertIn(right, self.texts[path])
        path.write_text(self.texts[path].replace(right, other, 1), encoding="utf-8")

    def errors(self, name: str) -> str:
        """Puts the file right again."""
        run = self.call(TOOL, "check", "game")
        self.assertEqual(run.returncode, 2, name)
        (self.game / name).write_text(self.texts[self.game / name], encoding="utf-8")
        return run.stderr

    def expect_causes(self, cause: str, *changes: tuple[str, str, str]) -> None:
        for name, right, wrong in changes:
            with self.subTest(wrong):
                self.change(name, right, wrong)
                line = self.texts[self.game / name].split(right)[0].count("\n") + 1
                errors = self.errors(name)
                self.assertIn(cause, errors)
                self.assertRegex(errors, rf"{name}(:|': line ){line}:")

    def test_other_spellings(self) -> None:
        self.change("point.gltf", "{", "/* A point. */\n{")
        self.change("level.tmx", 'infinite="0"', 'infinite="False"')
        self.change("_house.obj", "mtllib _house.mtl", 'mtllib "_house.mtl"\t.\\_house.MTL _house.mtl')
        shutil.copy(self.game / "_house.mtl", self.game / "_house.MTL")
        far = self.game / "far.tmj"
        cells = self.texts[far].replace("[3, 0]", '/* " */ [3.0 /* [a] */, // b\n 0.00]')
        far.write_text('// 5" tiles\n' + cells, encoding="utf-8")
        self.assertEqual(self.picture("game/it.replay.yaml"), self.clean)

    def test_a_decimal_comma_in_an_asset_is_named(self) -> None:
        self.expect_causes(
            "decimal comma",
            ("blocks.fnt", "xadvance=6", "xadvance=6,5"),
            ("blocks.xml", 'x="4"', 'x="4,0"'),
            ("timed.json", "100", "100,5"),
            ("level.tmx", '"0.5"', '"0,5"'),
            ("coin.tx", 'value="5"', 'value="5,5"'),
            ("far.tmj", '"parallaxx": 0', '"parallaxx": 0,5'),
            ("point.gltf", "0.5", "0,5"),
            ("_house.obj", "v 2 0 0", "v 2,5 0 0"),
            ("_house.mtl", "d 0.5", "map_Kd -s 0,5 1 1 hill.png"),
        )

    def test_a_no_break_space_is_named(self) -> None:
        places = (
            ("main.yaml", "- type: quad"),
            ("part.yaml", "vars: {"),
            ("blocks.fnt", "char id=87"),
            ("blocks.fnt", '" size'),
            ("blocks-font.xml", '" size'),
            ("blocks.xml", '" y="0"'),
            ("timed.json", ": 100"),
            ("level.tmx", '" opacity'),
            ("far.tmj", "3, 0"),
            ("point.gltf", ': "VEC3"'),
            ("_house.obj", "v 2 0 0"),
            ("_house.mtl", "d 0.5"),
            ("_paint.glsl", "vec3 ink"),
        )
        self.expect_causes("no-break space", *((name, text, text.replace(" ", "\u00a0", 1)) for name, text in places))

    def test_curly_quotes_are_named(self) -> None:
        places = (("blocks-font.xml", "7"), ("blocks.xml", "run_2"), ("timed.json", "back"), ("tiles.tsx", "grass"))
        self.expect_causes("use straight quotes", *((name, f'"{text}"', f"“{text}”") for name, text in places))

    def test_slips_in_json_and_cells_are_named(self) -> None:
        self.expect_causes("in small letters", ("far.tmj", "false", "False"))
        self.expect_causes("remove the comma", ("timed.json", "200}", "200,}"))
        self.expect_causes("/ in a path", ("timed.json", "blocks.png", "art\\sheet.png"))
        self.expect_causes("a backslash in double quotes", ("main.yaml", "timed.json", '"art\\timed.json"'))
        self.expect_causes("expected a tile's number", ("far.tmj", "[3, 0]", "[3.05, 0]"))

    def test_utf_16_without_a_mark_is_named(self) -> None:
        assets = "blocks.fnt blocks-font.xml timed.json level.tmx point.gltf _house.obj _paint.glsl"
        for name in ["part.yaml", *assets.split()]:
            for encoding in ("utf-16-le", "utf-16-be"):
                with self.subTest(name, encoding=encoding):
                    (self.game / name).write_text(self.texts[self.game / name], encoding=encoding)
                    self.assertIn("nor UTF-16 with a byte order mark; save it as UTF-8", self.errors(name))

    def test_a_file_name_that_only_looks_the_same_is_named(self) -> None:
        for written, stored, cause in (
            ("\u00e9.png", "e\u0301.png", "how its accents are encoded"),
            ("a b.png", "a\u00a0b.png", "characters that look alike"),
        ):
            shutil.copy(self.game / "hill.png", self.game / stored)
            self.change("main.yaml", "hill.png", written)
            shutil.make_archive(str(self.game), "zip", self.game)
            self.assertIn(f"{stored}' differs only in {cause}", self.call(TOOL, "check", "game.zip").stderr)
            self.assertIn(f"{stored}' differs only in {cause}", self.errors("main.yaml"))


class NamedCause(ProgramTest):
    def test_typing(self) -> None:
        for cause, scenes in {
            "straight quotes": [
                "vars: {a: “hi”}",
                "stage: [{color: ‘red’}]",
                "stage: [{type: “quad”}]",
                "stage: [{“x”: 1}]",
                "input: {jump: [‘space’]}",
                "assets: {a: “a.png”}",
                "include: „a.yaml“",
            ],
            "with a point": ["stage:\n  - x: 1,5", "stage: [{x: 1,5, y: 2}]", "stage: [{position: [1,5, 2]}]"],
            "with the hyphen": ["script:\n  – print: hi", "stage:\n  • type: quad", "stage:\n  — type: quad\n    x: 1"],
            "tab": ["stage:\n\t- x: 1", "stage:\n  - x: 1\n  -\ty: 2"],
            "no-break space": ["stage:\n  - x:\u00a01", "stage:\n  - x: 1\u202f000"],
            "special space U+3000": ["stage:\n\u3000- x: 1", "stage:\n  - x:\u30001"],
            "invisible character U+200B": ["stage: [{\u200bx: 1}]"],
        }.items():
            for scene in scenes:
                with self.subTest(scene):
                    self.write("game/main.yaml", f"\n{scene}\n")
                    self.assertIn(cause, self.call(TOOL, "check", "game").stderr)


if __name__ == "__main__":
    unittest.main()
