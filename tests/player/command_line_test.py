"""The options, statuses and messages of phame-play and phame."""

import json
import signal
import struct
import subprocess
import unittest
from typing import Any

from programs import PLAYER, TOOL, ProgramTest

Result = subprocess.CompletedProcess[str]


class CommandTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/main.yaml", """
            window: {size: [64, 48]}
            vars: {score: 0, stride: 1, quit_at: -1, fail_at: -1, luck: random()}
            stage:
              - {type: quad, size: [8, 8]}
            script:
              - defer: {print: goodbye}
              - print: ready
              - loop:
                  - quit(3) if tick == quit_at
                  - expect: tick != fail_at
                  - wait: 0
                  - score += stride
            """)
        self.write("bad.yaml", """
            script:
              - nothing += 1
            """)

    def headless(self, *arguments: str) -> Result:
        return self.call(PLAYER, "game", "--headless", *arguments)

    def expect(self, result: Result, status: int, *lines: str) -> None:
        self.assertEqual((result.returncode, result.stdout.splitlines()), (status, list(lines)), result.stderr)

    def expect_refusal(self, result: Result, words: str) -> None:
        self.expect(result, 2)
        self.assertIn(words, result.stderr)


class Arguments(CommandTest):
    def test_help_and_version(self) -> None:
        for program in PLAYER, TOOL:
            for option, pattern in ("--help", "Example"), ("--version", r"^phame(-play)? \d+\.\d+\.\d+\n$"):
                result = self.call(program, option)
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertRegex(result.stdout, pattern)

    def test_bad_command_lines_name_the_fault(self) -> None:
        faults: list[tuple[list[str], str]] = [
            ([], "FILE is required"),
            (["game", "extra"], "extra"),
            (["game", "--fast"], "--fast"),
            (["game", "--render"], "--headless"),
            (["game", "--print"], "--print"),
            *((["game", "--ticks", n], "--ticks takes a whole number") for n in ("-1", "1.5", "ten", "9" * 20)),
            (["game", "--seed", "0x10"], "--seed takes a whole number"),
        ]
        for arguments, words in faults:
            with self.subTest(arguments):
                self.expect_refusal(self.call(PLAYER, *arguments), words)

    def test_a_file_that_cannot_be_used(self) -> None:
        self.expect_refusal(self.call(PLAYER, "missing.yaml", "--headless"), "missing.yaml")
        self.expect_refusal(self.call(PLAYER, "bad.yaml", "--headless", "--stats"), "bad.yaml:3:5: error:")

    def test_a_bad_override_or_expression_is_refused_before_the_game_starts(self) -> None:
        self.expect_refusal(self.headless("--ticks", "0", "--set", "scoer=1"), "scoer")
        self.expect_refusal(self.headless("--ticks", "0", "--print", "scoer"), "scoer")

    def test_without_a_display_it_does_not_play_unseen(self) -> None:
        self.expect_refusal(self.call(PLAYER, "game", "--ticks", "1"), "no display")


class Headless(CommandTest):
    def test_ticks_end_the_run_without_defers(self) -> None:
        for ticks, score in ("0", "0"), ("5", "5"), ("010", "10"):
            self.expect(self.headless("--ticks", ticks, "--print", "score"), 0, "ready", score)

    def test_set_and_print_repeat_and_may_come_first(self) -> None:
        options = ["--set", "score=10", "--set", "stride=2", "--print", "[1, 2]", "--print", "-score"]
        self.expect(self.call(PLAYER, *options, "game", "--headless", "--ticks", "3"), 0, "ready", "[1, 2]", "-16")

    def test_quit_gives_its_status_and_results_follow(self) -> None:
        self.expect(self.headless("--set", "quit_at=2", "--print", "score"), 3, "ready", "goodbye", "2")

    def test_results_follow_a_replay(self) -> None:
        self.write("game/short.replay.yaml", """
            scene: main.yaml
            script: {wait: 0.5}
            """)
        result = self.call(PLAYER, "game/short.replay.yaml", "--headless", "--print", "tick")
        self.assertEqual((result.returncode, result.stdout.splitlines()[-1]), (0, "30"))

    def test_an_error_comes_after_the_output_and_nothing_follows_it(self) -> None:
        options = ["--set", "fail_at=2", "--print", "score", "--stats"]
        self.expect(self.headless(*options), 1, "ready")
        joined = self.call("sh", "-c", '"$@" 2>&1', "sh", PLAYER, "game", "--headless", *options)
        self.assertRegex(joined.stdout, r"^ready\n\S*main.yaml:11:\d+: error:")

    def test_the_seed_is_0_unless_given(self) -> None:
        seeds: list[list[str]] = [[], ["--seed", "0"], ["--seed", "1"]]
        unseeded, zero, one = (self.headless("--ticks", "0", "--print", "luck", *seed).stdout for seed in seeds)
        self.assertEqual(unseeded, zero)
        self.assertNotEqual(zero, one)

    def test_signals_quit_cleanly(self) -> None:
        for request in signal.SIGINT, signal.SIGTERM:
            game = self.start(PLAYER, "game", "--headless", "--print", "stride")
            self.expect_lines(game, "ready")
            game.process.send_signal(request)
            self.expect_end(game, "goodbye", "1")

    def test_output_that_cannot_be_written_is_an_error(self) -> None:
        result = self.call("sh", "-c", '"$@" >/dev/full', "sh", PLAYER, "game", "--headless", "--ticks", "1")
        self.expect_refusal(result, "cannot write to standard output")

    def test_gl_is_needed_only_for_pictures(self) -> None:
        self.environment["SDL_VIDEO_EGL_DRIVER"] = str(self.folder / "missing.so")
        self.environment["__EGL_VENDOR_LIBRARY_DIRS"] = str(self.folder)
        self.expect(self.headless("--ticks", "1"), 0, "ready")
        self.expect_refusal(self.headless("--ticks", "1", "--render"), "cannot start OpenGL 3.3")


class Stats(CommandTest):
    def stats(self, *arguments: str) -> Any:
        result = self.headless("--stats", "--print", "score", *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout.splitlines()[-1])

    def test_its_fields(self) -> None:
        fields = ["ticks", "ms_per_frame", "p99_ms", "update_ms", "render_ms", "draw_calls", "state_hash"]
        for ticks in 0, 8:
            stats = self.stats("--ticks", str(ticks))
            self.assertEqual(list(stats), fields)
            self.assertEqual((stats["ticks"], stats["render_ms"], stats["draw_calls"]), (ticks, 0, 0))
            self.assertRegex(stats["state_hash"], "^[0-9a-f]{16}$")

    def test_drawing_is_counted_and_leaves_the_state_alone(self) -> None:
        drawn = self.stats("--ticks", "8", "--render")
        self.assertGreater(drawn["draw_calls"], 0)
        self.assertGreater(drawn["render_ms"], 0)
        self.assertEqual(drawn["state_hash"], self.stats("--ticks", "8")["state_hash"])
        self.assertNotEqual(drawn["state_hash"], self.stats("--ticks", "9")["state_hash"])

    def test_particles_are_one_draw_call(self) -> None:
        self.write("game/main.yaml", """
            vars: {score: 0}
            stage:
              - {type: particles, position: 200, rate: 60000, end_color: red}
              - {type: particles, position: 400, rate: 600, blend: add, aligned: true}
            """)
        self.assertEqual(self.stats("--ticks", "3", "--render")["draw_calls"], 1)


class Screenshots(CommandTest):
    def picture_size(self) -> tuple[int, ...]:
        return struct.unpack(">16xII", (self.folder / "shot.png").read_bytes()[:24])

    def test_it_has_the_windows_size(self) -> None:
        self.expect(self.headless("--ticks", "0", "--screenshot", "shot.png"), 0, "ready")
        self.assertEqual(self.picture_size(), (64, 48))

    def test_it_is_taken_after_a_failure(self) -> None:
        self.expect(self.headless("--set", "fail_at=2", "--screenshot", "shot.png"), 1, "ready")
        self.assertEqual(self.picture_size(), (64, 48))

    def test_an_unwritable_path_is_an_error_that_hides_no_other(self) -> None:
        for ending, words in ("--ticks=0", ""), ("--set=fail_at=2", "expect-failed"):
            result = self.headless(ending, "--screenshot", "nowhere/shot.png")
            self.expect(result, 2, "ready")
            self.assertIn("cannot write the screenshot 'nowhere/shot.png'", result.stderr)
            self.assertIn(words, result.stderr)


class Check(CommandTest):
    def test_a_good_game_is_not_run_and_nothing_is_said(self) -> None:
        result = self.call(TOOL, "check", "game", "game/main.yaml")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_every_file_is_checked(self) -> None:
        result = self.call(TOOL, "check", "bad.yaml", "missing.yaml", "game")
        self.expect_refusal(result, "bad.yaml:3:5: error:")
        self.assertIn("missing.yaml", result.stderr)

    def test_bad_command_lines(self) -> None:
        self.expect_refusal(self.call(TOOL), "check")
        self.expect_refusal(self.call(TOOL, "chekc"), "chekc")
        self.expect_refusal(self.call(TOOL, "check"), "FILE is required")


if __name__ == "__main__":
    unittest.main()
