"""Goes to both sides of each limit of engine/schema/limits.hpp, within 2 GB of memory."""

import base64
import io
import json
import math
import os
import re
import struct
import unittest
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image  # type: ignore[import]
from programs import PLAYER, ProgramTest

HEADER = (Path(__file__).parents[2] / "engine/schema/limits.hpp").read_text(encoding="utf-8")
LIMITS = {name: int(most.replace("'", "")) for name, most in re.findall(r"Limit (\w+)\{([\d']+),", HEADER)}
# On data and not on addresses, of which Mesa and malloc reserve more the more cores there are.
CAPPED = ["sh", "-c", 'ulimit -d 2000000; exec "$@"', "sh"]

# A scene, or a game's files.
Files = dict[str, str | bytes]
Game = str | Files


@dataclass(frozen=True)
class Sides:
    """`game(n)` uses n of the limit, which is counted in steps of `unit`, less what the rest of the game uses."""

    game: Callable[[int], Game]
    unit: int = 1
    spare: int = 0
    options: tuple[str, ...] = ()


def each(count: int, text: str, between: str = "") -> str:
    """`@` stands for a number from 0, and `^` for the next."""
    return between.join(text.replace("@", str(i)).replace("^", str(i + 1)) for i in range(count))


def script(*steps: str) -> str:
    return "script:\n" + "".join(f"  - {step}\n" for step in steps)


def times(count: int, step: str) -> str:
    return f"repeat: {count}\n    as: i\n    do:\n      {step}"


def in_two_ticks(count: int, step: str) -> str:
    return script(times(count // 2, step), "wait: 0", times(count - count // 2, step))


def text_of(size: int) -> str:
    return f"filled({size // 1000}, filled(1000, 'a').join('')).join('') + filled({size % 1000}, 'a').join('')"


@cache
def png(width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    rows = zlib.compress(bytes((1 + 4 * width) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def jpeg(scans: int) -> bytes:
    file = io.BytesIO()
    Image.new("L", (8, 8)).save(file, "JPEG", progressive=True)
    whole = file.getvalue()
    start, table = b"\xff\xda", b"\xff\xc4"
    first_scan = whole[: whole.index(table, whole.index(start))]
    last_table = whole[whole.rindex(table) : whole.rindex(start)]
    # Each of the others is one bit of one coefficient, and holds only the mark of its end.
    bits = [bytes([place, place, which]) for which in (0x01, 0x10) for place in range(1, 64)]
    others = b"".join(start + b"\0\x08\x01\x01\0" + bit + b"\x7f" for bit in bits[: scans - 1])
    return first_scan + last_table + others + b"\xff\xd9"


def asset(name: str, contents: str | bytes, picture: bytes = b"") -> Files:
    return {"main.yaml": f"assets: {{it: {name}}}", name: contents, "p.png": picture or png(1, 1)}


FRAME = '{"filename": "f@", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}'


def json_atlas(frames: int = 1, meta: str = '"more": 0') -> Files:
    """With one frame, it holds 12 values and those of `meta`."""
    return asset("a.json", f'{{"frames": [{each(frames, FRAME, ",")}], "meta": {{"image": "p.png", {meta}}}}}')


def xml_atlas(attributes: str = "", more: str = "") -> Files:
    """It has 9 tags and attributes of its own."""
    frame = '<SubTexture name="f" x="0" y="0" width="1" height="1"/>'
    return asset("a.xml", f'<TextureAtlas imagePath="p.png" {attributes}>{frame}{more}</TextureAtlas>')


def atlas_pages(count: int) -> Files:
    page = '{"image": "p.png", "frames": [' + FRAME + "]}"
    return asset("a.json", '{"textures": [' + each(count, page, ",") + "]}", png(4096, 4096))


def gltf(nodes: Iterable[object], roots: Iterable[int], vertices: int = 3) -> Files:
    """One of the nodes must show mesh 0."""
    whole = {
        "asset": {"version": "2.0"},
        "nodes": list(nodes),
        "scenes": [{"nodes": list(roots)}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 0}}]}],
        "accessors": [{"componentType": 5126, "type": "VEC3", "count": vertices}],
    }
    return asset("m.gltf", json.dumps(whole))


def layer(width: int, height: int, cells: bytes = b"") -> str:
    data = base64.b64encode(zlib.compress(cells or bytes(4 * width * height), 1)).decode()
    return f'<layer width="{width}" height="{height}"><data encoding="base64" compression="zlib">{data}</data></layer>'


def tmx(inside: str, width: int = 1, height: int = 1, picture: bytes = b"") -> Files:
    tileset = '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="p.png"/></tileset>'
    size = f'width="{width}" height="{height}" tilewidth="1" tileheight="1"'
    return asset("m.tmx", f'<map orientation="orthogonal" {size}>{tileset}{inside}</map>', picture)


def different_tiles(count: int) -> Files:
    cells = struct.pack("<65536I", *range(1, count + 1), *[0] * (65536 - count))
    return tmx(layer(256, 256, cells), 256, 256, png(256, 256))


def object_with_properties(count: int) -> Files:
    properties = each(count, '<property name="p@" value="1"/>')
    return tmx(f'<objectgroup><object id="1"><properties>{properties}</properties></object></objectgroup>')


def shader(glsl: str, size: int = 0) -> Files:
    whole = glsl + "vec4 filterPixel(vec2 uv) { return vec4(1.0); }\n"
    return {"main.yaml": "filters: [{type: shader, glsl: s.glsl}]", "s.glsl": whole.ljust(size)}


def shader_passes(count: int, side: int) -> Files:
    return shader("") | {
        "main.yaml": f"window: {{size: {side}}}\nfilters: [{{type: shader, glsl: s.glsl, passes: {count}}}]"
    }


def chain(count: int) -> str:
    """Spawns each `Dot` into the last."""
    link = "[{spawn: Dot, into: last, as: made}, last = made]"
    return script("{spawn: Dot, as: top}", "let last = top", times(count - 1, link))


def deep_tree(levels: int, step: str) -> str:
    return TREE + "vars: {a: Tree()}\n" + script(times(levels - 1, "a = Tree([a])"), step)


def bodies(count: int, given: str, kind: str) -> str:
    prefab = f"prefabs:\n  Box: {{type: quad, size: 4, body: {{kind: {kind}}}}}\n"
    return prefab + script(times(count, f"{{spawn: Box, with: {given}}}"))


def body_over_cells(count: int) -> Files:
    """It reaches further than it covers."""
    nodes = f"[{{type: tilemap, map: m.tmx}}, {{type: quad, size: {math.isqrt(count) + 2}, body: {{}}}}]"
    return tmx(layer(5000, 5000), 5000, 5000) | {"main.yaml": f"stage: {nodes}"}


def aliases(thousands: int) -> str:
    """So many thousand values, and a few more."""
    return script(f"&a [{each(999, '[]', ', ')}]", f"[{each(thousands - 1, '*a', ', ')}]")


def long_files(count: int) -> Files:
    """Each counts as 250,000 values."""
    files: Files = {f"{i}.yaml": "#" * 16_000_000 + "\nvars: {}" for i in range(count)}
    return files | {"main.yaml": f"include: [{each(count, '@.yaml', ', ')}]"}


DOT = "prefabs: {Dot: {}}\n"
TREE = "records:\n  Tree:\n    twigs as list of Tree: []\n"
BEEP = "assets: {beep: {tone: 440, length: 0.5}}\n"
PAGE = 4096 * 4096 * 4
DRAWN = ("--render", "--ticks", "0")

SIDES = {
    "yaml_bytes": Sides(lambda n: "#".ljust(n - len("phame: 1\n"))),
    "yaml_nesting": Sides(lambda n: "script: " + "[" * (n - 1) + "]" * (n - 1)),
    "yaml_values": Sides(aliases, unit=1000, spare=1),
    "game_yaml_values": Sides(long_files, unit=250_000, spare=1),
    "asset_memory": Sides(atlas_pages, unit=PAGE),
    "game_memory": Sides(
        lambda n: {"main.yaml": "assets:\n" + each(n, "  a@: {grid: p.png, cell: 4096}\n"), "p.png": png(4096, 4096)},
        unit=PAGE,
    ),
    "json_values": Sides(lambda n: json_atlas(meta=f'"more": [{"0," * (n - 13)}0]')),
    "json_nesting": Sides(lambda n: json_atlas(meta='"more": ' + "[" * (n - 2) + "]" * (n - 2))),
    "xml_parts": Sides(lambda n: xml_atlas(more="<a/>" * (n - 9))),
    "xml_attributes": Sides(lambda n: xml_atlas(each(n - 1, "a@='<' "))),
    "picture_side": Sides(lambda n: asset("a.png", png(n, 1))),
    "jpeg_scans": Sides(lambda n: asset("a.jpg", jpeg(n))),
    "mesh_vertices": Sides(lambda n: gltf([{"mesh": 0}], [0], 3 * n), unit=3),
    "texture_frames": Sides(json_atlas),
    "tagged_frames": Sides(
        lambda n: json_atlas(1000, '"frameTags": [' + each(n, '{"name": "t@", "from": 0, "to": 999}', ",") + "]"),
        unit=1000,
    ),
    "tone_seconds": Sides(lambda n: "assets:\n" + each(n, "  t@: {tone: 9000, length: 30}\n"), unit=30),
    "model_parts": Sides(lambda n: gltf([{"mesh": 0}, *[{}] * (n - 1)], range(n))),
    "model_depth": Sides(lambda n: gltf([*({"children": [i + 1]} for i in range(n - 1)), {"mesh": 0}], [0])),
    "face_corners": Sides(lambda n: asset("m.obj", each(n, "v @ ^@ 0\n") + "f " + each(n, "^ "))),
    "map_side": Sides(lambda n: tmx(layer(n, 1), n)),
    "map_cells": Sides(lambda n: tmx(layer(5000, 2000) * n, 5000, 2000), unit=10_000_000),
    "map_tiles": Sides(lambda n: tmx("", picture=png(1000, n)), unit=1000),
    "tile_kinds": Sides(different_tiles),
    "map_properties": Sides(object_with_properties),
    "expression_depth": Sides(lambda n: script("let a = " + "abs(" * (n - 1) + "1" + ")" * (n - 1))),
    "inference_depth": Sides(lambda n: "functions:\n" + each(n, "  f@(): return f^()\n") + f"  f{n}(): return 1"),
    "prefab_depth": Sides(lambda n: "prefabs:\n" + each(n - 1, "  P@: {type: P^}\n") + f"  P{n - 1}: {{}}"),
    "written_nodes": Sides(
        lambda n: f"stage:\n  - &a {{children: [{each(999, '{}', ', ')}]}}\n" + "  - *a\n" * (n - 1), unit=1000
    ),
    "record_width": Sides(lambda n: "records:\n  Wide:\n" + each(n, "    f@: 0\n")),
    "registers": Sides(
        lambda n: "records:\n  Wide:\n" + each(1000, "    f@: 0\n")
        + script("let a = Wide()", *[f"let a{i} = a" for i in range(n - 1)]),
        unit=1000,
        spare=2,
    ),
    "window_size": Sides(lambda n: f"window: {{size: [{n}, 1]}}"),
    "tick_rate": Sides(lambda n: f"window: {{tick_rate: {n}}}"),
    "shader_bytes": Sides(lambda n: shader("", n)),
    "uniforms": Sides(lambda n: shader(each(n, "uniform float u@;\n"))),
    "uniform_textures": Sides(lambda n: shader(each(n, "uniform sampler2D u@;\n"))),
    "loop_passes": Sides(lambda n: script(f"{{repeat: {n + 1}, do: []}}"), spare=1),
    "calls": Sides(
        lambda n: "vars: {n: 0}\nfunctions:\n  f(): return if n > 0\n"
        + script(times(n, f"[{each(100, 'f()', ', ')}]")),
        unit=100,
    ),
    "work": Sides(
        lambda n: script(f"let a = {text_of(8_000_000)}", times(n, "expect: a == a")), unit=1_000_000, spare=20
    ),
    "spawns": Sides(lambda n: DOT + script(times(n, "spawn: Dot")), spare=2),
    "events": Sides(lambda n: "events: {ping: {}}\n" + script(times(n, "emit: ping"))),
    "coroutine_starts": Sides(
        lambda n: "functions:\n  f(n): [return if n == 0, go: f(n - 1)]\n" + script(f"f({n})"), spare=1
    ),
    "plays": Sides(lambda n: BEEP + script(times(n, "play: beep"))),
    "slot_requests": Sides(lambda n: script(times(n, "save_state: one"))),
    "draw_calls": Sides(
        lambda n: f"stage:\n  - &a\n    type: canvas\n    draw:\n      repeat: {n}\n"
        "      do: draw_circle(vec2(0, 0), 1, 'red')\n  - *a",
        unit=2,
    ),
    "call_depth": Sides(
        lambda n: "functions:\n  f(n) as number: return 0 if n == 1 else 1 + f(n - 1)\n" + script(f"f({n})")
    ),
    "nested_runs": Sides(
        lambda n: "prefabs:\n  Link:\n    vars: {n: 0, next as number: grow(n)}\nfunctions:\n  grow(n) as number:\n"
        "    - {if: n > 0, then: {spawn: Link, with: {n: n - 1}}}\n    - return n\n" + script(f"grow({n})")
    ),
    "rebinds": Sides(lambda n: "input: {jump: space}\n" + script(times(n, "reset_bindings()"))),
    "field_characters": Sides(lambda n: "stage: [{type: text_field, id: it}]\n" + script(f"it.value = {text_of(n)}")),
    "tree_depth": Sides(lambda n: DOT + chain(n)),
    "value_depth": Sides(lambda n: deep_tree(n, "print: ${a}"), unit=2),
    "live_nodes": Sides(lambda n: DOT + in_two_ticks(n, "spawn: Dot"), spare=2),
    "live_coroutines": Sides(lambda n: in_two_ticks(n, "go: {wait: 9}"), spare=1),
    "shown_views": Sides(
        lambda n: "prefabs:\n  Eye: {type: camera, shows: it}\nstage: [{id: it}]\n" + script(times(n, "spawn: Eye"))
    ),
    "looping_voices": Sides(lambda n: BEEP + script(times(n, "{play: beep, looping: true}"))),
    "particles": Sides(
        lambda n: "stage: [{type: particles, id: it, rate: 0, capacity: 1e7}]\n" + script(f"it.burst({n})")
    ),
    "bodies": Sides(lambda n: bodies(n, "{x: i * 9}", "static")),
    "body_pairs": Sides(lambda n: bodies(math.isqrt(2 * n) + 2, "{}", "dynamic"), spare=200_000),
    "body_cells": Sides(body_over_cells, spare=12_000_000),
    "list_length": Sides(lambda n: script(f"let a = filled({n}, 0)")),
    "text_bytes": Sides(lambda n: script(f"let a = {text_of(n)}")),
    "shown_bytes": Sides(lambda n: "stage: [{type: text, id: it}]\n" + script(f"it.text = {text_of(n)}")),
    "heap_bytes": Sides(
        lambda n: "vars:\n  all as list of list of number: []\n"
        + script(times(n, "all.push(filled(2500000, 0))"), times(10, "let garbage = filled(2500000, 0)")),
        unit=20_000_000,
        spare=3,
    ),
    "state_slots": Sides(
        lambda n: "prefabs:\n  Wide:\n    vars:\n" + each(1000, "      v@: 0\n") + script(times(n, "spawn: Wide")),
        unit=1000,
        spare=1,
    ),
    "stored_values": Sides(lambda n: f"vars:\n  a: filled({n}, 0)\n" + script("save_state: one"), spare=1000),
    "stored_bytes": Sides(
        lambda n: f"vars:\n  a: filled({n}, {text_of(1_000_000)})\n" + script("save_state: one"),
        unit=1_000_000, spare=1
    ),
    "stored_depth": Sides(lambda n: deep_tree(n, "save_state: one"), unit=2),
    "stored_slots": Sides(
        lambda n: script(times(n, "- save_state: s${i}\n      - wait: 0")), options=("--ticks", "1001")
    ),
    "passes": Sides(lambda n: shader_passes(n, 1), spare=2, options=DRAWN),
    "pass_pixels": Sides(lambda n: shader_passes(n, 2000), unit=2000 * 2000, spare=2, options=DRAWN),
    "filter_depth": Sides(
        lambda n: "prefabs:\n  Dot: {type: quad, size: 1, filters: [{type: blur}]}\n" + chain(n), options=DRAWN
    ),
    "texture_side": Sides(
        lambda n: f"stage: [{{type: render_texture, id: it, size: [{n}, 1]}}, {{type: image, texture: it}}]",
        options=DRAWN
    ),
}

TESTED_ELSEWHERE = {
    "asset_bytes",  # below
    "yaml_errors",
    "load_errors",
    "sound_seconds",  # assets/sound_test.cpp
    "sound_rate",
}


class LimitTest(ProgramTest):
    def errors_of(self, game: Game, *options: str) -> str:
        files: Files = {"main.yaml": game} if isinstance(game, str) else game
        for name, contents in files.items():
            path = self.folder / name
            if isinstance(contents, bytes):
                path.write_bytes(contents)
            else:
                path.write_text(("phame: 1\n" if name == "main.yaml" else "") + contents, encoding="utf-8")
        ticks = () if "--ticks" in options else ("--ticks", "1")
        run = self.call(*CAPPED, PLAYER, "main.yaml", "--headless", *ticks, *options)
        self.assertIn(run.returncode, (0, 1, 2) if run.stderr else (0,), run.stderr[:1000])
        return run.stderr


class BothSides(LimitTest):
    def test_none_is_forgotten(self) -> None:
        self.assertEqual(set(SIDES) | TESTED_ELSEWHERE, set(LIMITS))

    def check(self, name: str) -> None:
        sides, most = SIDES[name], LIMITS[name]
        self.assertEqual(self.errors_of(sides.game(most // sides.unit - sides.spare), *sides.options)[:1000], "")
        errors = self.errors_of(sides.game(most // sides.unit + 1), *sides.options)
        self.assertRegex(errors[:1000], rf"(error|warning): .*\b({most}|{most / 2**20:g} MiB)\b")

    def test_asset_bytes(self) -> None:
        picture = self.folder / "p.png"
        picture.write_bytes(png(1, 1))
        os.truncate(picture, LIMITS["asset_bytes"])
        self.assertEqual(self.errors_of("assets: {it: p.png}"), "")
        os.truncate(picture, LIMITS["asset_bytes"] + 1)
        self.assertIn(f"limit of {LIMITS['asset_bytes']} bytes", self.errors_of("assets: {it: p.png}"))

    def test_errors(self) -> None:
        for name, step in (("yaml_errors", "print: #f80"), ("load_errors", "lost += 1"), ("load_errors", "1 +")):
            most = LIMITS[name]
            self.assertEqual(self.errors_of(script(*[step] * most)).count(": error: "), most)
            errors = self.errors_of(script(*[step] * 100 * most))
            self.assertEqual(errors.count(": error: "), most + 1)
            self.assertIn(f"more than {most} ", errors)


class SmallFilesThatAskForMuch(LimitTest):
    HUGE = TREE + script("let a = Tree()", "let b = Tree()", times(80, "- a = Tree([a, a])\n      - b = Tree([b, b])"))

    def test_endless_loops_of_slow_steps(self) -> None:
        for step in ("a.insert(0, a.remove_at(0))", "a.sort()", "let b = a.slice(1, 1e9)"):
            with self.subTest(step):
                self.assertIn("values made", self.errors_of(script("let a = filled(10000, 0)", f"loop: {step}")))

    def test_values_that_share_their_parts(self) -> None:
        self.assertIn("values made", self.errors_of(self.HUGE + "  - expect: a == b"))
        self.assertEqual(self.errors_of(self.HUGE + "  - wait: 1", "--stats"), "")

    def test_prefabs_that_double(self) -> None:
        prefabs = "prefabs:\n" + each(80, "  P@: {children: [{type: P^}, {type: P^}]}\n") + "  P80: {}\n"
        self.assertIn("spawns in one tick", self.errors_of(prefabs + "stage: [{type: P0}]"))
        self.assertNotIn("error", self.errors_of(prefabs, "--record", "it.replay.yaml"))

    def test_a_search_that_nearly_matches_everywhere(self) -> None:
        search = "let at = (a + a + 'b').index_of(a + 'b')"
        self.assertEqual(self.errors_of(script(f"let a = {text_of(1000)}", search, "expect: at == 1000")), "")
        self.assertIn("values made", self.errors_of(script(f"let a = {text_of(10_000_000)}", search)))

    def test_a_text_split_into_its_characters(self) -> None:
        self.assertIn("bytes of texts", self.errors_of(script(f"let a = ({text_of(90_000_000)}).split('')")))


for limit in SIDES:
    setattr(BothSides, f"test_{limit}", lambda self, name=limit: self.check(name))

if __name__ == "__main__":
    unittest.main()
