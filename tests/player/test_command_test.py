"""`phame test`, and the pictures of a replay's `screenshot`."""

import re
import unittest
from xml.etree import ElementTree

from programs import PLAYER, TOOL, ProgramTest


class TestCommand(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.yaml", "\nvars: {lives: 3}")

    def replay(self, name: str, script: str) -> None:
        self.write(f"suite/{name}.replay.yaml", f"\nscene: ../game.yaml\nscript: {script}")

    def test_it_counts_and_shows_only_failures(self) -> None:
        self.replay("good", "{print: quiet}")
        self.replay("bad", "[{print: loud}, {expect: lives == 4}]")
        run = self.call(TOOL, "test", "suite", "suite/good.replay.yaml", "--jobs", "1")
        self.assertEqual(run.returncode, 1)
        self.assertEqual(
            re.sub(r" \(.* s\)", "", run.stdout),
            "[1/2] FAIL suite/bad.replay.yaml\nloud\n[2/2] ok   suite/good.replay.yaml\n1 passed, 1 failed\n",
        )
        self.assertIn("expected lives == 4, but lives is 3", run.stderr)

    def test_shards_share_out_every_replay_once(self) -> None:
        for name in "abcde":
            self.replay(name, "{wait: 0}")
        runs = [self.call(TOOL, "test", "suite", "--shard", f"{shard}/3") for shard in (1, 2, 3)]
        self.assertEqual([sorted(re.findall(r"suite/(.)", run.stdout)) for run in runs], [["a", "d"], ["b", "e"], ["c"]])
        self.assertEqual([run.returncode for run in runs], [0, 0, 0])

    def test_junit_keeps_text_as_text(self) -> None:
        self.replay("a<&'\"", '[{print: "]]> <b> & \\e æ"}, {expect: lives < 0}]')
        self.replay("broken", "{wiat: 1}")
        self.replay("good", "{wait: 0}")
        self.assertEqual(self.call(TOOL, "test", "suite", "--junit", "report.xml").returncode, 2)
        suite = ElementTree.parse(self.folder / "report.xml").getroot()[0]
        self.assertEqual(suite.attrib, {"name": "phame", "tests": "3", "failures": "1", "errors": "1"})
        self.assertEqual([[part.tag for part in case] for case in suite], [["failure", "system-out"], ["error"], []])
        self.assertEqual(suite[0].get("name"), "suite/a<&'\".replay.yaml")
        self.assertIn("expected lives < 0", suite[0][0].attrib["message"])
        self.assertEqual(suite[0][1].text, "]]> <b> & \ufffd æ\n")

    def test_an_endless_replay_and_a_quit_fail(self) -> None:
        self.replay("endless", "{until: false}")
        self.replay("quits", "quit(3)")
        endless = self.call(TOOL, "test", "suite/endless.replay.yaml", "--timeout", "0.2")
        self.assertEqual(endless.returncode, 1)
        self.assertIn("had not ended after 0.2 s", endless.stderr)
        quits = self.call(TOOL, "test", "suite/quits.replay.yaml")
        self.assertEqual((quits.returncode, quits.stderr), (1, "the game quit with status 3\n"))

    def test_nothing_to_run_is_no_pass(self) -> None:
        for arguments, message in [
            (["."], "there is no *.replay.yaml"),
            (["missing"], "there is no file or folder 'missing'"),
            (["game.yaml"], "is not a replay"),
            ([".", "--shard", "3/2"], "I from 1 to N"),
            ([".", "--shard", "1"], "I from 1 to N"),
        ]:
            with self.subTest(arguments):
                run = self.call(TOOL, "test", *arguments)
                self.assertEqual(run.returncode, 2)
                self.assertIn(message, run.stderr)

    def paint(self, colour: str) -> None:
        self.write("game.yaml", f"\nwindow: {{size: [40, 30]}}\nstage: [{{type: quad, size: 10, color: '{colour}'}}]")

    def pictures(self) -> list[str]:
        return sorted(path.name for path in (self.folder / "suite").glob("*.png"))

    def test_a_screenshot_is_held_to_its_picture(self) -> None:
        self.paint("#808080")
        self.replay("look", "{screenshot: start}")
        missing = self.call(TOOL, "test", "suite")
        self.assertEqual((missing.returncode, self.pictures()), (1, ["start.actual.png"]))
        self.assertIn("look.replay.yaml:3:22: error: cannot read 'suite/start.png'", missing.stderr)

        self.assertEqual(self.call(TOOL, "test", "suite", "--update").stderr, "updated 'suite/start.png'\n")
        self.assertEqual((self.call(TOOL, "test", "suite").returncode, self.pictures()), (0, ["start.png"]))

        self.paint("#828080")
        self.assertIn("100 pixels differ from 'suite/start.png', by up to 0.008", self.call(TOOL, "test", "suite").stderr)
        self.assertEqual(self.pictures(), ["start.actual.png", "start.diff.png", "start.png"])
        self.call(PLAYER, "game.yaml", "--headless", "--ticks", "0", "--screenshot", "now.png")
        self.assertEqual((self.folder / "suite/start.actual.png").read_bytes(), (self.folder / "now.png").read_bytes())

        for tolerance, status in ("1 / 255", 1), ("2 / 255", 0):
            self.replay("look", f"{{screenshot: start, tolerance: {tolerance}}}")
            self.assertEqual(self.call(TOOL, "test", "suite").returncode, status)
        self.assertEqual(self.pictures(), ["start.png"])


if __name__ == "__main__":
    unittest.main()
