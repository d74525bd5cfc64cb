"""phame new, and what the programs tell editors and terminals."""

import json
import os
import pty
import re
import shlex
import subprocess
import unittest
from unittest.mock import ANY

from programs import BUILD, PATIENCE, PLAYER, TOOL, ProgramTest

MISTAKE = "\nvars: {score: 0}\nscript: scor += 1\n"


class NewGame(ProgramTest):
    def save_id(self, folder: str) -> str:
        return str(re.findall(r"^save_id: (.*)$", (self.folder / folder / "main.yaml").read_text(), re.MULTILINE)[0])

    def test_it_passes_its_test_whatever_it_is_called(self) -> None:
        for name in "game", "score", "a/b/", "Ёж's #1: ${x} game", "null", "x" * 200, ".":
            with self.subTest(name):
                self.assertEqual(self.call(TOOL, "new", name).returncode, 0)
                run = self.call(TOOL, "test", f"{name}/replays")
                self.assertEqual((run.returncode, run.stdout.splitlines()[-1]), (0, "1 passed, 0 failed"), run.stderr)

    def test_two_of_one_name_save_apart(self) -> None:
        for folder in "a/Moon Miner", "b/Moon Miner":
            self.call(TOOL, "new", folder)
            self.assertRegex(self.save_id(folder), r"^moon-miner-[0-9a-f]{8}$")
        self.assertNotEqual(self.save_id("a/Moon Miner"), self.save_id("b/Moon Miner"))

    def test_its_schemas_move_with_it(self) -> None:
        self.call(TOOL, "new", "game")
        moved = (self.folder / "game").rename(self.folder / "moved")
        for name, kind in ("main.yaml", "scene"), ("replays/catch.replay.yaml", "replay"):
            line = (moved / name).read_text().splitlines()[0]
            schema = ((moved / name).parent / line.removeprefix("# yaml-language-server: $schema=")).resolve()
            self.assertTrue(schema.is_relative_to(moved.resolve()))
            self.assertEqual(schema.read_text(encoding="utf-8"), self.call(TOOL, "schema", kind).stdout)

    def test_it_overwrites_nothing(self) -> None:
        names = "main.yaml", "main.yml", "replays/catch.replay.yaml", "schemas/scene.schema.json"
        for number, name in enumerate(names):
            with self.subTest(name):
                mine = self.folder / str(number) / name
                mine.parent.mkdir(parents=True)
                mine.write_text("mine")
                run = self.call(TOOL, "new", str(number))
                self.assertEqual(run.returncode, 2)
                self.assertIn(f"'{number}/{name}' is already there", run.stderr)
                self.assertEqual([file for file in (self.folder / str(number)).rglob("*") if file.is_file()], [mine])
                self.assertEqual(mine.read_text(), "mine")

    def test_a_failure_leaves_no_folders(self) -> None:
        (self.folder / "replays").write_text("mine")
        run = self.call(TOOL, "new", ".")
        self.assertEqual(run.returncode, 2)
        self.assertIn("cannot make the folder './replays'", run.stderr)
        self.assertEqual(os.listdir(self.folder), ["replays"])

    def test_the_command_that_it_prints_works(self) -> None:
        for name in "-x", "Ann's game", "check":
            with self.subTest(name):
                words = shlex.split(self.call(TOOL, "new", "--", name).stdout.splitlines()[-1])
                self.assertEqual(self.call(TOOL, *words[1:]).returncode, 0, words)


class Check(ProgramTest):
    def errors(self, *files: str) -> list[dict[str, object]]:
        run = self.call(TOOL, "check", "--format", "json", *files)
        errors: list[dict[str, object]] = json.loads(run.stdout)
        self.assertEqual((run.returncode, run.stderr), (2 if errors else 0, ""))
        return errors

    def test_json_has_every_part_of_an_error(self) -> None:
        name = 'a "b\\\u00e9\n.yaml'
        self.write(name, "\nvars: {score: 0}\nkept: {score: 1}\nscript:\n  print: \u00e9 ${scor}\n")
        twice, unknown = self.errors(name)
        self.assertEqual(
            unknown,
            {"file": name, "line": 5, "column": 14, "name": "unknown-name", "message": "unknown name 'scor'"}
            | {"fix": "did you mean 'score'?", "notes": []},
        )
        self.assertEqual((twice["name"], twice["fix"]), ("defined-twice", None))
        self.assertEqual(twice["notes"], [{"file": name, "line": 2, "column": 8, "message": ANY}])

    def test_json_is_one_list_for_all_files_and_kinds_of_error(self) -> None:
        self.write("sound.yaml")
        self.assertEqual(self.errors("sound.yaml"), [])
        self.write("order.yaml", "\nvars: {a: b + 1, b: random()}")
        self.write("glsl.yaml", "\nfilters: [{type: shader, glsl: 'vec4 filterPixel(vec2 uv) { return oops; }'}]")
        errors = self.errors("order.yaml", "sound.yaml", "glsl.yaml", os.fsdecode(b"\xff.yaml"))
        self.assertEqual(
            [(error["file"], error["line"], error["name"]) for error in errors],
            [
                ("order.yaml", 2, "read-before-initialised"),
                ("glsl.yaml", 2, "bad-glsl"),
                ("\ufffd.yaml", None, "unreadable-file"),
            ],
        )

    def test_an_error_in_the_set_of_a_replay_is_placed_there(self) -> None:
        self.write("main.yaml", "\nvars: {a: 1, row: [1]}")
        for item, column, name in (
            ("b=1", 5, "unknown-name"),
            ("a", 5, "bad-value"),
            ("a=1 + b", 11, "unknown-name"),
            ("'row=[1, b]'", 14, "unknown-name"),
        ):
            with self.subTest(item):
                for file in "a.replay.yaml", "b.replay.yaml":
                    self.write(file, f"\nscene: .\nscript: []\nset:\n  - {item}\n")
                errors = self.errors("a.replay.yaml", "b.replay.yaml")
                self.assertEqual(
                    [(error["file"], error["line"], error["column"], error["name"]) for error in errors],
                    [("a.replay.yaml", 5, column, name), ("b.replay.yaml", 5, column, name)],
                )
                shown = self.call(TOOL, "check", "a.replay.yaml").stderr
                self.assertIn(f"a.replay.yaml:5:{column}: error", shown)
                self.assertIn(f"5 |   - {item}\n", shown)

    def test_a_file_without_a_version_may_be_a_part_of_another(self) -> None:
        (self.folder / "part.yaml").write_text("vars: {a: 1}")
        self.assertIn("if another file includes it", str(self.errors("part.yaml")[0]["fix"]))

    def test_only_a_like_file_is_suggested(self) -> None:
        self.write("bin.yaml")
        fixes = [error["fix"] for error in self.errors("gone.yaml", "bni.yaml", "bin.yml")]
        self.assertEqual(fixes, [None, "did you mean 'bin.yaml'?", "did you mean 'bin.yaml'?"])

    def test_an_error_that_files_share_is_told_once(self) -> None:
        self.write("main.yaml", MISTAKE)
        self.write("replays/a.replay.yaml", "\nscene: ../main.yaml\nscript: []")
        self.assertEqual(len(self.errors(".", "replays/a.replay.yaml")), 1)
        self.assertEqual(self.call(TOOL, "check", ".", "replays/a.replay.yaml").stderr.count("error:"), 1)


class Terminal(ProgramTest):
    def on_terminal(self, *command: str, **variables: str) -> str:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        environment = {**self.environment, "TERM": "xterm", "NO_COLOR": "", **variables}
        subprocess.run(command, cwd=self.folder, env=environment, stderr=theirs, timeout=PATIENCE, check=False)
        os.write(theirs, b"\0")
        shown = b""
        while not shown.endswith(b"\0"):
            shown += os.read(ours, 4096)
        return shown[:-1].decode().replace("\r\n", "\n")

    def test_errors_have_colour_only_there(self) -> None:
        self.write("main.yaml", MISTAKE)
        for command in [TOOL, "check", "."], [PLAYER, ".", "--headless"], [TOOL, "test", "nowhere"]:
            with self.subTest(command[1]):
                plain = self.call(*command).stderr
                self.assertNotIn("\x1b", plain)
                coloured = self.on_terminal(*command)
                self.assertIn("\x1b[1;31merror:\x1b[0m", coloured)
                self.assertEqual(re.sub("\x1b\\[[\\d;]+m", "", coloured), plain)
                self.assertEqual(self.on_terminal(*command, NO_COLOR="1"), plain)
                self.assertEqual(self.on_terminal(*command, TERM="dumb"), plain)


class Help(ProgramTest):
    def pages(self) -> dict[str, str]:
        listed = self.call(TOOL, "--help").stdout.partition("Subcommands:\n")[2].partition("\n\n")[0]
        commands = re.findall(r"^  ([\w-]+)", listed, re.MULTILINE)
        self.assertLessEqual({"new", "check", "test", "pack", "schema"}, set(commands))
        pages = {f"phame {command}": self.call(TOOL, command, "--help").stdout for command in commands}
        return pages | {"phame": self.call(TOOL, "--help").stdout, "phame-play": self.call(PLAYER, "--help").stdout}

    def test_every_page_has_an_example_and_no_jargon(self) -> None:
        for command, page in self.pages().items():
            with self.subTest(command):
                self.assertRegex(page, f"Examples?:\n  {command} ")
                self.assertNotRegex(page, r"Excludes|Needs|REQUIRED|INT\b|FLOAT|TEXT=|\{false\}")

    def test_the_examples_work_on_a_new_game(self) -> None:
        self.call(TOOL, "new", "moon-miner")
        self.environment["PATH"] = f"{BUILD}:{os.environ['PATH']}"
        lines = re.findall(r"^  (phame.* moon-miner.*)$", "".join(self.pages().values()), re.MULTILINE)
        self.assertGreater(len(lines), 10)
        for line in lines:
            # These have tests of their own, and need a window or much time.
            if not re.search("phame new|--watch|--standalone", line):
                with self.subTest(line):
                    run = self.call("sh", "-c", line.replace("--seconds 60", "--seconds 0.1"))
                    self.assertEqual(run.returncode, 0, run.stderr)

    def test_a_mistake_names_its_cause_and_the_page_to_read(self) -> None:
        for line, told in (
            ("chek game", "no subcommand 'chek'; did you mean 'check'?"),
            ("play game", "or phame-play to play a game"),
            ("check", "Try 'phame check --help'"),
            ("new game check", "not expected: check"),
            ("test game --timeout 0", "--timeout: expected seconds above 0, not '0'"),
            ("explore game --seconds x", "--seconds: expected seconds above 0, not 'x'"),
        ):
            with self.subTest(line):
                run = self.call(TOOL, *line.split())
                self.assertEqual(run.returncode, 2)
                self.assertIn(told, run.stderr)


if __name__ == "__main__":
    unittest.main()
