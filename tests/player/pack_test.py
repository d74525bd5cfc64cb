"""phame pack, and games that are played from zips."""

import json
import os
import re
import shutil
import stat
import struct
import unittest
import warnings
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from programs import BUILD, PLAYER, TOOL, ProgramTest

ROOT = Path(__file__).parents[2]
PICTURE = (ROOT / "scenes/bench/sprite.png").read_bytes()
SCENE = "phame: 1\nscript: {print: played}\n"
ATLAS = '<TextureAtlas imagePath="{}"><SubTexture name="a" x="0" y="0" width="2" height="2"/></TextureAtlas>'
TILESET = '<tileset name="t" tilewidth="2" tileheight="2"><image source="{}"/></tileset>'
MAP = """<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
<tileset firstgid="1" source="{}"/>
<layer name="l" width="1" height="1"><data encoding="csv">1</data></layer></map>"""
FONT = """info size=2\ncommon lineHeight=2 base=2 pages=1\npage id=0 file="{}"
char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2 page=0\n"""
TRIANGLE = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)


def gltf(buffer: str) -> str:
    accessor = {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0] * 3, "max": [1, 1, 0]}
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [accessor],
            "bufferViews": [{"buffer": 0, "byteLength": len(TRIANGLE)}],
            "buffers": [{"uri": buffer, "byteLength": len(TRIANGLE)}],
        }
    )


class PackTest(ProgramTest):
    def put(self, files: dict[str, str | bytes]) -> None:
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def zip(self, files: dict[str, str | bytes], more: Callable[[zipfile.ZipFile], object] = lambda _: None) -> None:
        with zipfile.ZipFile(self.folder / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for name, content in files.items():
                archive.writestr(name, content)
            more(archive)

    def succeed(self, *command: str) -> str:
        run = self.call(*command)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def fail_with(self, words: str, *command: str) -> None:
        run = self.call(*command)
        self.assertEqual(run.returncode, 2, run.stderr)
        self.assertIn(words, run.stderr)

    def play(self, game: str, *options: str) -> str:
        return self.succeed(PLAYER, game, "--headless", "--ticks", "30", *options)

    def state(self, game: str) -> str:
        return str(json.loads(self.play(game, "--stats").splitlines()[-1])["state_hash"])

    def pack(self, *arguments: str) -> list[str]:
        self.said = self.succeed(TOOL, "pack", *arguments, "-o", "game.zip")
        with zipfile.ZipFile(self.folder / "game.zip") as archive:
            self.assertIsNone(archive.testzip())
            return archive.namelist()


class Packing(PackTest):
    def test_examples_play_the_same(self) -> None:
        for name in "platformer", "gems", "adventure":
            with self.subTest(name):
                self.pack(str(ROOT / "scenes" / name))
                self.assertEqual(self.state("game.zip"), self.state(str(ROOT / "scenes" / name)))

    def test_it_holds_exactly_what_is_used(self) -> None:
        used: dict[str, str | bytes] = {
            "main.yaml": "phame: 1\ninclude: parts\\rules.yaml\nscript: {goto: cave}",
            "parts/rules.yaml": "assets: {a: ../art/a.xml, m: ../maps/m.tmx, f: ../art/f.fnt, g: ../3d/g.gltf}",
            "cave/main.yaml": "phame: 1\nassets: {o: ../3d/o.obj}\nfilters: [{type: shader, glsl: é.glsl}]",
            "cave/é.glsl": "vec4 filterPixel(vec2 uv) { return vec4(uv, 0.0, 1.0); }",
            "art/a.xml": ATLAS.format("sheets\\sheet.png"),
            "art/f.fnt": FONT.format("page.png"),
            "maps/m.tmx": MAP.format("..\\art\\t.tsx"),
            "art/t.tsx": TILESET.format("tiles.png"),
            "3d/g.gltf": gltf("g.bin"),
            "3d/g.bin": TRIANGLE,
            "3d/o.obj": "mtllib o.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n",
            "3d/o.mtl": "newmtl m\nmap_Kd skin.png\n",
            **{name: PICTURE for name in ("art/sheets/sheet.png", "art/page.png", "art/tiles.png", "3d/skin.png")},
        }
        unused: dict[str, str | bytes] = {"notes.txt": "", "art/a.png": PICTURE, "draft.yaml": SCENE}
        self.put({f"game/{name}": content for name, content in (used | unused).items()})
        self.assertEqual(self.pack("game"), sorted(used))
        expected = self.state("game")
        shutil.rmtree(self.folder / "game")
        self.assertEqual(self.succeed(TOOL, "check", "game.zip"), "")
        self.assertEqual(self.state("game.zip"), expected)

    def test_the_bytes_depend_on_nothing_else(self) -> None:
        self.put({"a/main.yaml": SCENE, "far/b/main.yaml": SCENE})
        os.utime(self.folder / "a/main.yaml", (0, 10**9))
        (self.folder / "a/main.yaml").chmod(0o700)
        self.pack("a")
        first = (self.folder / "game.zip").read_bytes()
        self.environment["TZ"] = "XYZ-13"
        self.pack(str(self.folder / "far/b/main.yaml"))
        self.assertEqual((self.folder / "game.zip").read_bytes(), first)

    def test_a_computed_goto_brings_the_scenes_that_fit(self) -> None:
        self.put(
            {
                "main.yaml": "phame: 1\nvars: {n: 1}\nscript:\n  goto: ./levels/level${n}.yaml",
                "levels/level1.yaml": "phame: 1\ninclude: level_rules.yaml\nscript:\n  goto: ../${to}",
                "levels/level_rules.yaml": "phame: 1\nvars: {to: 'end'}\nassets: {a: a.png}",
                "levels/a.png": PICTURE,
                "end/main.yaml": SCENE,
                "levels/level1.replay.yaml": "phame: 1",
                "settings.yaml": "theme: dark",
            }
        )
        names = ["end/main.yaml", "levels/a.png", "levels/level1.yaml", "levels/level_rules.yaml", "main.yaml"]
        self.assertEqual(self.pack("."), names)
        self.assertRegex(self.said, r"main.yaml:4:9: this goto may lead to '.*levels/level1.yaml'")
        self.assertEqual(self.play("game.zip"), "played\n")

        self.put({"levels/level2.yaml": "phame: 1\nscript: oops()"})
        self.fail_with("level2.yaml:2:9: error", TOOL, "pack", ".", "-o", "game.zip")

    def test_a_scene_that_fits_no_goto_is_left_to_include(self) -> None:
        self.put({"game/main.yaml": "phame: 1\nvars: {n: 1}\nscript:\n  goto: ../more/${n}.yaml"})
        self.put({"game/draft.yaml": SCENE, "more/1.yaml": SCENE + "assets: {a: ../a.png}", "a.png": PICTURE})
        self.assertEqual(self.pack("game"), ["main.yaml"])
        self.assertIn("no scene in the game's folder fits this goto", self.said)
        self.assertEqual(self.pack("game", "--include", "more"), ["a.png", "game/main.yaml", "more/1.yaml"])
        self.assertNotIn("fits this goto", self.said)
        self.assertEqual(self.play("game.zip"), "played\n")

    def test_files_outside_the_folder_and_links_come_along(self) -> None:
        self.put({"all/game/play.yaml": SCENE + "assets: {a: ../art/a.png, b: b.png}", "all/art/a.png": PICTURE})
        (self.folder / "all/game/b.png").symlink_to("../art/a.png")
        self.assertEqual(self.pack("all/game/play.yaml"), ["art/a.png", "game/b.png", "game/play.yaml"])
        self.assertIn("art/a.png' lies outside the game's folder", self.said)
        shutil.rmtree(self.folder / "all")
        self.assertEqual(self.play("game.zip"), "played\n")

    def test_a_failure_writes_nothing(self) -> None:
        self.put({"a.png": PICTURE, "game/notes.txt": "mine"})
        for rest, words in (
            ("stage: [{type: qaud}]", "game/main.yaml:3:16: error"),
            (f"assets: {{a: {self.folder}/a.png}}", "game/main.yaml:3:13: error"),
        ):
            self.put({"game/main.yaml": SCENE + rest})
            for options in ["-o", "out"], ["-o", "out", "--standalone"]:
                with self.subTest(rest, options=options):
                    self.fail_with(words, TOOL, "pack", "game", *options)
                    self.assertEqual(sorted(os.listdir(self.folder)), ["a.png", "game"])
        self.put({"game/main.yaml": SCENE})
        self.fail_with("is not a pack", TOOL, "pack", "game", "-o", "game/notes.txt")
        self.fail_with("is already there", TOOL, "pack", "game", "-o", "game", "--standalone")
        self.assertEqual((self.folder / "game/notes.txt").read_text(), "mine")
        for more in (), ("--standalone",):
            self.fail_with("its folder does not exist", TOOL, "pack", "game", "-o", "lost/out", *more)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.png", "game"])

    def test_replays_run_inside_and_outside(self) -> None:
        self.put({"game/main.yaml": "phame: 1\nwindow: {size: 8, background: red}\nvars: {n: 1}"})
        self.put({"game/replays/a.replay.yaml": "phame: 1\nscene: ..\nscript: [{expect: n == 1}, {screenshot: a}]"})
        self.succeed(TOOL, "test", "game", "--update")
        self.pack("game")
        self.fail_with("--include", TOOL, "test", "game.zip")
        self.pack("game", "--include", "game/replays")
        shutil.rmtree(self.folder / "game")
        self.put({"b.replay.yaml": "phame: 1\nscene: game.zip\nscript: {expect: n == 1}"})
        self.play("game.zip", "--record", "c.replay.yaml")
        self.assertIn("3 passed, 0 failed", self.succeed(TOOL, "test", "game.zip", "."))

    def test_a_picture_that_differs_in_a_pack_is_told_and_not_written(self) -> None:
        replay = "phame: 1\nscene: .\nscript: {screenshot: a}"
        self.put({"main.yaml": "phame: 1\nwindow: {size: 8, background: red}", "a.replay.yaml": replay})
        self.succeed(TOOL, "test", ".", "--update")
        self.put({"main.yaml": "phame: 1\nwindow: {size: 8, background: blue}"})
        self.pack(".", "--include", ".")
        for options in (), ("--update",):
            run = self.call(PLAYER, "game.zip/a.replay.yaml", "--headless", *options)
            self.assertEqual(run.returncode, 1)
            self.assertIn("64 pixels differ from 'game.zip/a.png'", run.stderr)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.png", "a.replay.yaml", "game.zip", "main.yaml"])

    def test_a_slot_passes_from_the_folder_to_the_pack(self) -> None:
        self.put(
            {
                "game/main.yaml": "phame: 1\nvars: {n: 1}\nscript:\n  if: n == 1\n  then:\n    goto: level${n}.yaml\n"
                "  else: {load_state: s}\nsave_id: a",
                "game/level1.yaml": "phame: 1\nstage: [{type: image, texture: a.png}]\n"
                "script: [{wait: 0.1}, {save_state: s}, {wait: 0.1}, {print: resumed}]",
                "game/a.png": PICTURE,
            }
        )
        self.play("game", "--save-dir", "saves")
        self.pack("game")
        self.assertEqual(self.play("game.zip", "--save-dir", "saves", "--set", "n=2"), "resumed\n")

    def test_a_game_that_saves_needs_a_save_id(self) -> None:
        self.put({"Moon Miner/main.yaml": SCENE})
        self.pack("Moon Miner")
        self.assertNotIn("save_id", self.said)
        rebinding = "input: {jump: w}\nscript: rebind('jump', ['space'])"
        for saving in "saved: {best: 0}", "script: {save_state: s}", rebinding:
            for first in saving, "script: {goto: level1.yaml}", "vars: {n: 1}\nscript:\n  goto: level${n}.yaml":
                with self.subTest(saving, first=first):
                    self.put({"Moon Miner/main.yaml": f"phame: 1\n{first}\n"})
                    self.put({"Moon Miner/level1.yaml": f"phame: 1\nsave_id: not-the-first\n{saving}"})
                    run = self.call(TOOL, "pack", "Moon Miner", "-o", "new.zip")
                    self.assertEqual(run.returncode, 2)
                    self.assertRegex(run.stderr, r"main.yaml':\nsave_id: moon-miner-\w{8}\n$")
                    self.assertFalse((self.folder / "new.zip").exists())
                    self.put({"Moon Miner/main.yaml": f"phame: 1\n{first}\n{run.stderr.splitlines()[-1]}"})
                    self.pack("Moon Miner")

    def test_saves_outlast_versions_and_moves(self) -> None:
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
        self.environment |= {"XDG_DATA_HOME": str(self.folder / "data"), "DISPLAY": f":{server.line()}"}

        def runs(*command: str) -> tuple[str, bool]:
            run = self.call(*command, "--ticks", "0", "--print", "runs")
            return run.stdout.strip(), "no save_id" in run.stderr

        counter = "phame: 1\nwindow: {size: 8}\nsaved: {runs: 0}\nscript: runs += 1\n"
        self.put({"a/main.yaml": counter + "save_id: a"})
        self.pack("a")
        self.assertEqual(runs(PLAYER, "game.zip"), ("1", False))
        self.put({"b/main.yaml": counter + "save_id: a\n# Version 2."})
        self.succeed(TOOL, "pack", "b", "-o", "out", "--standalone")
        self.assertEqual(runs("out/play"), ("2", False))
        (self.folder / "out").rename(self.folder / "b/moved")
        self.assertEqual(runs("b/moved/play"), ("3", False))
        for version in "12":
            self.zip({"main.yaml": f"{counter}# {version}"})
            self.assertEqual(runs(PLAYER, "game.zip"), (version, True))

    def test_linked_folders_and_scenes_keep_their_names(self) -> None:
        self.put({"game/main.yaml": "phame: 1\nvars: {n: 1}\nscript:\n  goto: levels/${n}.yaml"})
        self.put({"far/levels/2.yaml": SCENE, "far/text/CREDITS": ""})
        links = {"game/levels": "../far/levels", "game/text": "../far/text", "here": "game"}
        loops = {"game/up": "..", "far/levels/on": "../../game", "game/self": "self"}
        for link, target in (links | loops | {"far/levels/1.yaml": "2.yaml"}).items():
            (self.folder / link).symlink_to(target)
        names = ["levels/1.yaml", "levels/2.yaml", "main.yaml", "text/CREDITS"]
        for game, extra in ("game", "game/text/"), ("here", "./here/text"), ("game", "here/../game/text/CREDITS"):
            with self.subTest(extra):
                self.assertEqual(self.pack(game, "--include", extra), names)
                self.assertEqual(self.play("game.zip"), "played\n")

    def test_what_would_fail_later_in_the_pack_is_an_error(self) -> None:
        self.put({"a.png": PICTURE, "game/main.yaml": SCENE})
        self.put({"game/1.yaml": f"{SCENE}assets: {{a: {self.folder}/a.png}}"})
        self.fail_with("game/1.yaml:3:13: error", TOOL, "pack", "game", "-o", "out", "--include", "game/1.yaml")
        self.put({"game/1.yaml": SCENE})
        self.put({"game/main.yaml": f"phame: 1\nvars: {{n: 1}}\nscript:\n  goto: {self.folder}/game/${{n}}.yaml"})
        self.fail_with("game/main.yaml:4:9: error", TOOL, "pack", "game", "-o", "out")

    def test_a_zip_from_another_program_is_not_replaced(self) -> None:
        self.put({"game/main.yaml": SCENE})
        self.zip({"main.yaml": SCENE, "drawings.kra": "the only copy"})
        before = (self.folder / "game.zip").read_bytes()
        self.fail_with("is not a pack", TOOL, "pack", "game", "-o", "game.zip")
        self.assertEqual((self.folder / "game.zip").read_bytes(), before)

    def test_a_standalone_game_fills_an_empty_folder_and_has_every_licence(self) -> None:
        self.put({"game/main.yaml": SCENE})
        (self.folder / "out").mkdir()
        line = 'cd out && "$0" pack ../game -o . --standalone && ./play --headless --ticks 0'
        self.assertRegex(self.succeed("sh", "-c", line, TOOL), "played\n$")
        self.assertEqual(sorted(os.listdir(self.folder / "out")), ["game.zip", "lib", "licences", "play"])

        licences = self.folder / "out/licences"
        self.assertEqual((licences / "phame").read_bytes(), (ROOT / "LICENSE").read_bytes())
        if not shutil.which("dpkg-query"):
            return
        for author in "Omar Cornut", "Niels Lohmann", "G-Truc", "University of Cincinnati", "David Herberth":
            self.assertIn(author, (licences / "compiled-in").read_text(encoding="utf-8"))
        self.assertIn("END OF TERMS", (licences / "common-licenses/LGPL-2.1").read_text(encoding="utf-8"))
        guide = (licences / "README").read_text(encoding="utf-8")
        packages = dict(re.findall(r"^(lib\S+) +(\S+) +\S+=\S+$", guide, re.MULTILINE))
        libraries = {file.name for file in self.folder.glob("out/lib/**/*.so*") if "libphame" not in file.name}
        self.assertEqual(set(packages), libraries)
        self.assertEqual([package for package in packages.values() if not (licences / package).is_file()], [])

    def test_a_standalone_folder_brings_its_libraries(self) -> None:
        self.put({"game/main.yaml": SCENE})
        self.succeed(TOOL, "pack", "game", "-o", "out", "--standalone")
        moved = (self.folder / "out").rename(self.folder / "it's: moved").resolve()
        (self.folder / "link").symlink_to(moved / "play")
        self.assertEqual(self.succeed("./link", "--headless", "--ticks", "0"), "played\n")

        self.environment["LD_DEBUG"] = "libs"
        started = re.findall(r"calling init: (.*)", self.call("./link", "--version").stderr)
        for library in "libphame", "libSDL2":
            self.assertEqual([Path(path).parent for path in started if library in path], [moved / "lib"])
        self.assertEqual([path for path in started if Path(path).is_relative_to(BUILD)], [])
        brought = {file.name for file in moved.glob("lib/**/*.so*")}
        lacking = {Path(path).name for path in started} - brought
        self.assertEqual([name for name in lacking if not re.match(r"ld-|lib(c|m|pthread|dl|rt|resolv)\.", name)], [])


class Paths(PackTest):
    def test_the_wrong_case_is_named_alike_in_a_folder_and_a_pack(self) -> None:
        files: dict[str, str | bytes] = {
            "Art/Hero.png": PICTURE,
            "Art/Rules.yaml": "vars: {n: 1}",
            "atlas.xml": ATLAS.format("art/hero.PNG"),
            "font.fnt": FONT.format("art\\hero.png"),
            "t.tsx": TILESET.format("art/hero.png"),
            "map.tmx": MAP.format("t.tsx"),
            "model.gltf": gltf("art/hero.png"),
        }
        names = "art\\hero.png", "atlas.xml", "font.fnt", "map.tmx", "model.gltf"
        assets = [f"assets: {{a: {name}}}" for name in names]
        for rest in *assets, "include: art/rules.yaml", "script: {goto: Art/RULES.yaml}":
            with self.subTest(rest):
                files["main.yaml"] = f"phame: 1\n{rest}"
                self.put({f"game/{name}": content for name, content in files.items()})
                self.zip(files)
                errors = self.call(TOOL, "check", "game").stderr
                self.assertRegex(errors, r"'game/Art/(Hero.png|Rules.yaml)' differs only in upper and lower case")
                self.assertEqual(self.call(TOOL, "check", "game.zip").stderr.replace("game.zip", "game"), errors)

    def test_backslashes_on_the_command_line_are_named(self) -> None:
        self.put({"game/main.yaml": SCENE})
        self.fail_with("'game/main.yaml' differs only in having / for \\", TOOL, "check", "game\\main.yaml")

    def test_zips_from_other_tools_play(self) -> None:
        scene = SCENE + "assets: {a: art/a.png}"
        zips: list[dict[str, str | bytes]] = [
            {"My game/": "", "My game/main.yaml": scene, "My game/art/a.png": PICTURE, "__MACOSX/._x": ""},
            {"./main.yml": scene, "art\\a.png": PICTURE},
        ]
        for files in zips:
            with self.subTest(list(files)[0]):
                self.zip(files)
                self.assertEqual(self.play("game.zip"), "played\n")

    def test_names_as_windows_writes_them(self) -> None:
        for name, code_page, has_field in ("caf\u00e9.png", "cp437", False), ("\u043a\u043e\u0442.png", "cp866", True):
            with self.subTest(code_page):
                written = name.encode(code_page)
                # Python would write the name in UTF-8.
                entry = zipfile.ZipInfo("@" * len(written))
                field = struct.pack("<BI", 1, zlib.crc32(written)) + name.encode()
                entry.extra = b"up" + struct.pack("<H", len(field)) + field if has_field else b""
                self.zip({"main.yaml": f"{SCENE}assets: {{a: {name}}}"}, lambda into: into.writestr(entry, PICTURE))
                self.put({"game.zip": (self.folder / "game.zip").read_bytes().replace(b"@" * len(written), written)})
                self.assertEqual(self.play("game.zip"), "played\n")

    def test_a_zip_that_might_have_been_split_plays(self) -> None:
        self.zip({"main.yaml": SCENE})
        whole = (self.folder / "game.zip").read_bytes()
        for mark in b"PK00", b"PK\7\b":
            self.put({"game.zip": mark + whole})
            self.assertEqual(self.play("game.zip"), "played\n")

    def test_what_a_mac_adds_to_a_zip_is_no_replay(self) -> None:
        replay = "phame: 1\nscene: .\nscript: {wait: 0}"
        self.zip({"g/main.yaml": SCENE, "g/a.replay.yaml": replay, "__MACOSX/g/._a.replay.yaml": b"\0\5\x16\7"})
        self.assertIn("1 passed, 0 failed", self.succeed(TOOL, "test", "game.zip"))


class Strangers(PackTest):
    def refuse(self, words: str) -> None:
        self.fail_with(words, PLAYER, "game.zip", "--headless", "--ticks", "5")

    def patch_entry(self, field: int, form: str, value: int) -> None:
        """Changes a field of the last file's entry in the zip's directory."""
        data = bytearray((self.folder / "game.zip").read_bytes())
        struct.pack_into(form, data, data.rindex(b"PK\1\2") + field, value)
        (self.folder / "game.zip").write_bytes(data)

    def test_nothing_outside_is_read(self) -> None:
        self.put({"a.png": PICTURE, "a.yaml": SCENE, "a.bin": TRIANGLE, "a.glsl": "", "t.tsx": TILESET.format("a.png")})
        for up in "../", "x/../../", "..\\", f"{self.folder}/":
            inner: dict[str, str | bytes] = {"m.tmx": MAP.format(up + "t.tsx"), "f.fnt": FONT.format(up + "a.png")}
            for rest in (
                f"assets: {{a: {up}a.png}}",
                f"include: {up}a.yaml",
                f"script: {{goto: {up}a.yaml}}",
                f"vars: {{n: 'a'}}\nscript:\n  goto: {up}${{n}}.yaml",
                f"filters: [{{type: shader, glsl: {up}a.glsl}}]",
                "assets: {a: m.tmx}",
                "assets: {a: f.fnt}",
            ):
                with self.subTest(rest, up=up):
                    self.zip({"main.yaml": f"phame: 1\n{rest}", **inner})
                    self.refuse("a packed game reads nothing outside its pack")
        self.zip({"main.yaml": "phame: 1\nassets: {a: g.gltf}", "g.gltf": gltf("../a.bin")})
        self.refuse("a packed game reads nothing outside its pack")
        self.zip({"main.yaml": "phame: 1\nassets: {a: s.xml}", "s.xml": ATLAS.format("../a.png")})
        self.refuse("is not there")

    def test_bad_entries_are_refused(self) -> None:
        for name in "../a", "a/../../b", "..\\a", "/a", "C:\\a", "a\x1b[0m":
            with self.subTest(name):
                self.zip({"main.yaml": SCENE, name: ""})
                self.refuse("is not a path within the pack")
        for name in "main.yaml", "./main.yaml":
            self.zip({"main.yaml": SCENE}, lambda archive: archive.writestr(name, SCENE))
            self.refuse("is in it twice")
        self.zip({"main.yaml": SCENE, "main.yaml/a": ""})
        self.refuse("both a file and a folder")
        self.zip({"other.yaml": SCENE})
        self.refuse("it holds no 'main.yaml'")
        for field, form, value, words in (
            (38, "<I", (stat.S_IFLNK | 0o777) << 16, "is a link"),
            (8, "<H", 1, "is encrypted"),
            (10, "<H", zipfile.ZIP_LZMA, "another way than by deflate"),
            (20, "<I", 0xFFFFFFFF, "ZIP64"),
            (24, "<I", 0xFFFFFFFF, "ZIP64"),
            (20, "<I", 1000, "overlap"),
            (16, "<I", 0, "its pack is damaged"),
            (24, "<I", 5, "its pack is damaged"),
            (24, "<I", 5000, "its pack is damaged"),
        ):
            with self.subTest(words, field=field):
                self.zip({"main.yaml": SCENE})
                self.patch_entry(field, form, value)
                self.refuse(words)

    def test_a_damaged_zip_is_refused_or_plays_rightly(self) -> None:
        self.zip({"main.yaml": SCENE})
        whole = (self.folder / "game.zip").read_bytes()
        for at in range(4, len(whole), 3):
            for data in whole[:at], whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]:
                (self.folder / "game.zip").write_bytes(data)
                run = self.call(PLAYER, "game.zip", "--headless", "--ticks", "0")
                self.assertIn((run.returncode, run.stdout), [(0, "played\n"), (2, "")], data.hex())

    def test_limits_on_both_sides(self) -> None:
        def judge(past: int, words: str) -> None:
            if past:
                self.refuse(words)
                self.refuse("[file-limit]")
            else:
                self.assertEqual(self.play("game.zip"), "played\n")

        for past in 0, 1:
            self.zip({"main.yaml": SCENE, **{str(n): "" for n in range(60_000 - 1 + past)}})
            judge(past, "60000 files")
            self.zip({"main.yaml": SCENE, "n" * (1000 + past): ""})
            judge(past, "1000 bytes")
            # Only what a zip states can be unpacked, so a bomb need not be a real one.
            for filling in 0, 2_000_000, 21_000_000:
                self.zip({"main.yaml": SCENE}, lambda into: into.writestr("a", bytes(filling), zipfile.ZIP_STORED))
                most = min(max(100 * (self.folder / "game.zip").stat().st_size, 100_000_000), 2_000_000_000)
                self.patch_entry(24, "<I", most - len(SCENE) + past)
                judge(past, f"limit of {most} bytes")


if __name__ == "__main__":
    unittest.main()
