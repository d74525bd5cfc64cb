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


def heirs(count: int) -> str:
    """Each derived prefab costs about 2,000,000 steps of checking, most of it for the names that it copies."""
    base = "  P:\n    vars:\n" + each(1000, f"      {'v' * 960}@: 0\n")
    return "prefabs:\n" + base + each(count, "  Q@: {type: P}\n")


def spawned(count: int, prefab: str, given: str = "{}") -> str:
    return f"prefabs:\n  P: {prefab}\n" + script(times(count, f"{{spawn: P, with: {given}}}"))


def fine_shapes(count: int, shape: str) -> str:
    """No two have the same `segments`. A plane takes about 14,000,000 bytes."""
    meshes = each(count, f"{{type: mesh, geometry: {shape}, segments: 512 - @}}", ", ")
    return f"stage: [{{type: scene3d, id: it, children: [{meshes}]}}]\n"


def drawn(count: int, call: str) -> str:
    return f"stage:\n  - type: canvas\n    draw:\n      repeat: {count}\n      do: {call}\n"


def whole_page_frames(count: int) -> Files:
    frames = each(count, '{"filename": "f@", "frame": {"x": 0, "y": 0, "w": 2048, "h": 2048}}', ",")
    atlas = asset("a.json", f'{{"frames": [{frames}], "meta": {{"image": "p.png"}}}}', png(2048, 2048))
    return atlas | {"main.yaml": spawned(count, "{type: image, texture: a.json, size: 1}", "{frame: i}")}


LABEL = "stage: [{type: text, id: it}]\n"
DOT = "prefabs: {Dot: {}}\n"
RAY = "let hit = it.cast([0, 0, 5], [0, 0, -1])"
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
    "checking": Sides(heirs, unit=2_000_000, spare=20),
    "name_bytes": Sides(lambda n: script(f"let {'a' * n} = 1")),
    "type_parts": Sides(lambda n: script("let a1 = 1", *[f"let a{i + 1} = [a{i}]" for i in range(1, n)])),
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
    "shader_tokens": Sides(
        lambda n: shader("#define A " + "1;" * 500 + "\nvoid f() {" + " A" * n + "}\n"), unit=1000, spare=1
    ),
    "shader_statement": Sides(lambda n: shader("float f(float x) { return x" + "+x" * n + "; }\n"), unit=2, spare=20),
    "uniforms": Sides(lambda n: shader(each(n, "uniform float u@;\n"))),
    "uniform_textures": Sides(lambda n: shader(each(n, "uniform sampler2D u@;\n"))),
    "loop_passes": Sides(lambda n: script(f"{{repeat: {n + 1}, do: []}}"), spare=1),
    "calls": Sides(
        lambda n: "vars: {n: 0}\nfunctions:\n  f(): return if n > 0\n"
        + script(times(n, f"[{each(100, 'f()', ', ')}]")),
        unit=100,
        spare=1,
    ),
    "work": Sides(
        lambda n: script(f"let a = {text_of(8_000_000)}", times(n, "expect: a == a")), unit=1_000_000, spare=20
    ),
    "effort": Sides(
        lambda n: LABEL + script(f"it.text = {text_of(320_000)}", times(n, "let width = it.width")),
        unit=10_000,
        spare=600,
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
    "made_mesh_bytes": Sides(lambda n: fine_shapes(n, "plane"), unit=14_000_000, spare=2, options=DRAWN),
    "list_length": Sides(lambda n: script(f"let a = filled({n}, 0)")),
    "text_bytes": Sides(lambda n: script(f"let a = {text_of(n)}")),
    "shown_bytes": Sides(lambda n: LABEL + script(f"it.text = {text_of(n)}")),
    "laid_out_bytes": Sides(
        lambda n: "prefabs:\n  Page: {type: text, script: [let measured = width]}\n"
        + script(f"let words = {text_of(1_000_000)}", times(n, "{spawn: Page, with: {text: '${words}'}}")),
        unit=1_000_000,
    ),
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
    "drawing": Sides(
        lambda n: f"vars:\n  t: '{' ' * 100_000}'\n" + drawn(n, "draw_text(t, vec2(0, 0), 'red')"),
        unit=3_000_000,
        options=DRAWN,
    ),
    "picture_pixels": Sides(whole_page_frames, unit=2048 * 2048, options=DRAWN),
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
    "format_width",
    "yaml_errors",
    "load_errors",
    "bad_files",
    "sound_seconds",  # assets/sound_test.cpp
    "sound_rate",
    "pack_entries",  # pack_test.py
    "pack_name_bytes",
    "unpacked_bytes",
    "freely_unpacked_bytes",
    "pack_expansion",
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

    def test_format_width(self) -> None:
        most = LIMITS["format_width"]
        for form in "@", ".@f":
            within, past = (script("print: ${1:@}".replace("@", form.replace("@", str(n)))) for n in (most, most + 1))
            self.assertEqual(self.errors_of(within), "")
            self.assertIn(f"with numbers up to {most}", self.errors_of(past))

    def test_errors(self) -> None:
        for name, step in (("yaml_errors", "print: #f80"), ("load_errors", "lost += 1"), ("load_errors", "1 +")):
            most = LIMITS[name]
            self.assertEqual(self.errors_of(script(*[step] * most)).count(": error: "), most)
            errors = self.errors_of(script(*[step] * 100 * most))
            self.assertEqual(errors.count(": error: "), most + 1)
            self.assertIn(f"more than {most} ", errors)

    def test_bad_files(self) -> None:
        most = LIMITS["bad_files"]
        for key, item in (("assets", "  a@: a@.png\n"), ("include", "  - a@.yaml\n")):
            self.assertNotIn("limit", self.errors_of(f"{key}:\n" + each(most, item)))
            errors = self.errors_of(f"{key}:\n" + each(100 * most, item))
            self.assertLessEqual(errors.count(": error: "), most + 2)
            self.assertIn(f"more than {most} ", errors)


class LopsidedGames(LimitTest):
    def test_those_that_are_refused_at_load(self) -> None:
        wide = "records:\n  Wide:\n" + each(1000, "    f@: 0\n")
        scenes: Files = {f"s{i}.yaml": "phame: 1\ninclude: big.yaml" for i in range(9)}
        scenes |= {"big.yaml": aliases(1900), "main.yaml": script(each(9, "goto: s@.yaml", "\n  - "))}
        games: list[tuple[Game, str]] = [
            (scenes, "steps of checking"),
            (wide + "vars: {a: Wide()}\n" + script(*["a = Wide()"] * 20_000), "steps of checking"),
            (script(*["defer: []", "return if time > 1"] * 10_000), "steps of checking"),
            (script(each(5000, "let a@ = 0\n  - go: []", "\n  - ")), "steps of checking"),
            ("vars:\n  a0: 0\n" + each(60, "  a^: {x: [a@], y: [a@]}\n"), "in one type"),
            ("records:\n  R000000: {a: 0}\n" + "".join(f"  R{i + 1:06}: {{a: R{i:06}()}}\n" for i in range(9000)),
             "in one type"),
            (shader("#define A0 x\n" + each(60, "#define A^ A@ A@\n") + "A60 "), "in one shader"),
            (shader("#define F(x) x x\n" + "F(" * 60 + "y" + ")" * 60), "in one shader"),
            (shader(each(60, "float f^(float x) { return f@(f@(x)); }\n")), "in one shader"),
            (shader(each(2000, "float f^(float x) { return f@(x); }\n")), "in one shader"),
            (shader("void f() { float a[900000000]; }"), "in one shader"),
            (shader("#define A " + "+x" * 1000 + "\nfloat f(float x) { return x" + " A" * 50 + "; }"), "one statement"),
            (shader("float f(float x) { return x" + "+min(x,x)" * 9000 + "; }"), "one statement"),
        ]
        for number, (game, limit) in enumerate(games):
            with self.subTest(number):
                self.assertIn(limit, self.errors_of(game)[:1000])

    def test_those_that_load(self) -> None:
        games: list[Game] = [
            "records:\n" + each(50_000, "  R@: {a as list of R^: []}\n") + "  R50000: {a: 0}\nkept: {a: R0()}",
            "stage:\n  - vars:\n" + each(50_000, "      v@: x + @\n"),
            script("|\n    let a = [" + each(200_000, "@", ",\n    ") + "]"),
            shader("const float table[4096] = float[4096](" + each(4096, "-0.@", ", ") + ");\n"),
            shader("float f(float x) { return (" + "x," * 40_000 + "x); }\n"),
            # 63,000 words when written out, in each of the last five.
            shader("float f0(float x) { return sin(x); }\n" + each(11, "float f^(float x) { return f@(f@(x)); }\n")
                   + "".join(f"float f{i + 1}(float x) {{ return f{i}(x); }}\n" for i in range(11, 15))),
        ]
        for number, game in enumerate(games):
            with self.subTest(number):
                self.assertEqual(self.errors_of(game)[:1000], "")

    def test_a_replay_through_many_scenes_that_lack_its_names(self) -> None:
        game: Files = {f"s{i}.yaml": "phame: 1\ninclude: names.yaml" for i in range(40)}
        game |= {"names.yaml": "vars:\n" + each(2000, "  v@: 0\n")}
        gotos = script("wait: 9", *[f"goto: s{i}.yaml" for i in range(40)])
        self.assertEqual(self.errors_of(game | {"main.yaml": "vars: {n: 1}\nfunctions: {f(): return n}\n" + gotos}), "")
        self.write("a.replay.yaml", "\nscene: main.yaml\n" + script(*["expect: n == 1", "expect: f() == 1"] * 400))
        run = self.call(PLAYER, "a.replay.yaml", "--headless")
        self.assertEqual((run.stderr[:1000], run.returncode), ("", 0))

    def test_removed_texts_make_room(self) -> None:
        page = "[{spawn: Page, with: {text: '${words}'}, as: it}, let measured = it.width, it.remove()]"
        steps = script(f"let words = {text_of(1_000_000)}", times(12, page))
        self.assertEqual(self.errors_of("prefabs: {Page: {type: text}}\n" + steps), "")

    def test_scenes_share_the_assets_that_they_include(self) -> None:
        game: Files = {f"s{i}.yaml": "phame: 1\ninclude: art.yaml" for i in range(40)}
        game |= {"art.yaml": "assets: {art: {grid: p.png, cell: 64}}", "p.png": png(4096, 4096)}
        game["main.yaml"] = script(each(40, "goto: s@.yaml", "\n  - "))
        self.assertEqual(self.errors_of(game), "")

    def test_those_that_are_refused_when_drawn(self) -> None:
        views = "stage:\n  - id: it\n" + "  - {type: camera, shows: it}\n" * 250
        masked = "  - {type: quad, size: 4, id: a@, filters: [{type: mask, node: a^}, {type: mask, node: a^}]}\n"
        sphere = "{type: mesh, geometry: sphere, segments: 512, z: -5}"
        zigzag = "vars:\n  p as list of vec2: [" + each(5000, "[0, 0], [800, 600]", ", ") + "]\n"
        full_map = tmx(layer(1000, 1000, struct.pack("<I", 1) * 1_000_000), 1000, 1000)
        games: list[Game] = [
            views + spawned(100_000, "{type: quad, size: 1}").replace("with: {}", "into: it"),
            "stage:\n" + each(40, masked) + "  - {type: quad, size: 4, id: a40}",
            "stage: [{type: scene3d, id: it}]\n" + spawned(10_000, sphere).replace("with: {}", "into: it"),
            zigzag + drawn(1000, "draw_polygon(p, 'red')"),
            full_map | {"main.yaml": spawned(1000, "{type: tilemap, map: m.tmx}", "{x: -i / 8}")},
            full_map | {"main.yaml": spawned(1000, "{type: tilemap, map: m.tmx, blend: add}")},
        ]
        for number, game in enumerate(games):
            with self.subTest(number):
                self.assertIn("steps of drawing", self.errors_of(game, *DRAWN))

    def test_pictures_of_past_frames_make_room(self) -> None:
        game = whole_page_frames(70)
        game["main.yaml"] = "stage: [{type: image, id: it, texture: a.json, size: 1}]\n" + script(
            times(70, "[it.frame = i, wait: 0]")
        )
        self.assertEqual(self.errors_of(game, "--render", "--ticks", "70"), "")

    def test_shapes_of_past_ticks_make_room(self) -> None:
        stage = "stage: [{type: scene3d, id: it, children: [{type: mesh, geometry: sphere, id: ball}]}]\n"
        steps = script(times(70, f"- ball.segments = 512 - i\n      - {RAY}\n      - wait: 0"))
        self.assertEqual(self.errors_of(stage + steps, "--ticks", "70"), "")

    def test_many_errors_on_one_long_line(self) -> None:
        start = "script: [{print: " + "é" * 7_000_000 + "}, "
        errors = self.errors_of(start + each(200, "1 +", ", ") + "]")
        self.assertEqual(errors.count(": error: "), 200)
        self.assertIn(f"main.yaml:2:{len(start) + 4}: error", errors)
        self.assertIn("| ..." + "é" * 74 + "}, 1 +, 1 +", errors)

    def test_a_pile_of_accents(self) -> None:
        self.assertEqual(self.errors_of("stage: [{type: text, text: a" + "\u0301" * 400_000 + "}]", *DRAWN), "")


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

    def test_long_code_counts_as_several(self) -> None:
        steps = each(2000, "n += 1", ", ")
        rarely = f"{{if: n < 0, then: [{steps}]}}"
        for game, limit in (
            (script("let n = 0", f"loop: [{rarely}]"), "loop passes"),
            (f"functions:\n  f(n): [{rarely}]\n" + script(times(20_000_000, "f(1)")), "calls"),
        ):
            with self.subTest(limit):
                self.assertIn(f"{limit} in one tick", self.errors_of(game))
        self.assertEqual(self.errors_of(script("let n = 0", times(5_000_000, rarely))), "")

    def test_many_canvases_of_long_texts(self) -> None:
        write = "draw_text(words, vec2(0, 0), rgb(1, 1, 1))"
        page = f"prefabs:\n  Page: {{type: canvas, draw: {{repeat: 50, do: '{write}'}}}}\n"
        steps = script(f"words = {text_of(1_000_000)}", times(100, "spawn: Page"))
        self.assertIn("steps of searching", self.errors_of("vars: {words: ''}\n" + page + steps))

    def test_a_limit_passed_between_scripts_names_the_scene(self) -> None:
        moves = script(times(100_000, "spawn: Dot"), times(10_000, "point: ${vec2(i, 5)}"))
        self.assertRegex(self.errors_of(DOT + moves), r"^main.yaml:\d+:\d+: .*steps of searching.*on tick 1")

    def test_filters_that_reach_too_far_at_any_scale(self) -> None:
        game = f"stage: [{{type: quad, size: 9, filters: [{each(10_000, '{type: pixelate, size: 1}', ', ')}]}}]"
        self.assertIn("steps of drawing", self.errors_of(game, *DRAWN))

    def test_many_slips_among_many_names(self) -> None:
        names = "vars:\n" + each(100_000, "  some_long_name_@: @\n")
        game = names + "script:\n" + each(900, "  - some_long_nam_@x = 1\n")
        self.assertIn("steps of checking", self.errors_of(game))

    def test_fine_shapes_that_only_a_ray_meets(self) -> None:
        for shape in "sphere", "box":
            with self.subTest(shape):
                self.assertIn("bytes of the shapes", self.errors_of(fine_shapes(500, shape) + script(RAY)))

    def test_meshes_that_share_their_positions(self) -> None:
        start = "vars:\n  p: filled(300000, vec3(0, 0, 0))\nstage: [{type: scene3d, id: it}]\n"
        mesh = "{type: mesh, vars: {n: 0}, geometry: {positions: p, indices: '[0, 1, n]'}}"
        game = start + spawned(200, mesh, "{n: i}, into: it")
        self.assertRegex(self.errors_of(game, *DRAWN), r"^main.yaml:\d+:\d+: .*bytes of the shapes")

    def test_a_long_key(self) -> None:
        steps = (f"let key = {text_of(1_000_000)}", "all[key] = 1", "loop: let found = all[key]")
        self.assertIn("values made", self.errors_of("vars:\n  all as map of number: {}\n" + script(*steps)))

    def test_children_removed_from_the_front(self) -> None:
        fill = times(500_000, "{spawn: Dot, into: box}")
        empty = "{while: first(box), do: first(box).remove()}"
        steps = script(fill, empty, "expect: count(Dot) == 0")
        self.assertEqual(self.errors_of(DOT + "stage: [{id: box}]\n" + steps), "")


for limit in SIDES:
    setattr(BothSides, f"test_{limit}", lambda self, name=limit: self.check(name))

if __name__ == "__main__":
    unittest.main()
