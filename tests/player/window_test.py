"""Plays in a real window on a private X server, with real keys and clicks, and reads the server's pixels."""

import json
import signal
import struct
import time
import unittest
from collections.abc import Callable

from programs import PATIENCE, PLAYER, ProgramTest, Running

SCREEN = (1024, 768)
BACKGROUND, BARS, BOX, CLICKED = "0000ff", "00ff00", "ff0000", "ffffff"
ERROR_BAR, TITLE_BAR, SLIDER_KNOB = "600010", "294a7a", "3d85e0"

PROBE = """
    stage:
      - type: quad
        position: [150, 25]
        size: [40, 50]
        color: '#ff0000'
        on:
          click:
            - color = rgb(1, 1, 1)
            - print: box ${event.x} ${event.y}
    on:
      key_down:
        - print: down ${event.key}
        - match: event.key
          cases:
            f1: fullscreen = not fullscreen
            f2:
              print: stage ${stage.width} ${stage.height} ${fullscreen}
            f3: {goto: next.yaml}
      key_up:
        print: up ${event.key}
      text_input:
        print: text ${event.text}
    script:
      - defer: {print: goodbye}
      - print: ready
      - until: false
    """


class WindowTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        screen = "{}x{}x24".format(*SCREEN)
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-fbdir", ".", "-nolisten", "tcp",
                            "-noreset", "-nocursor")
        self.environment["DISPLAY"] = f":{server.line()}"
        self.write_probe("next.yaml")

    def write_probe(self, name: str, settings: str = "", title: str = "Probe", size: str = "[200, 100]") -> None:
        colours = f"background: '#{BACKGROUND}', bar_color: '#{BARS}'"
        self.write(name, f"\nwindow: {{title: {title}, size: {size}, {colours}{settings and ', '}{settings}}}", PROBE)

    def play(self, *arguments: str, settings: str = "") -> Running:
        self.write_probe("probe.yaml", settings)
        game = self.start(PLAYER, *(arguments or ["probe.yaml"]))
        self.expect_lines(game, "ready")
        self.window = self.find_window("Probe")
        self.xdotool(f"windowfocus --sync {self.window}")
        return game

    def xdotool(self, command: str) -> str:
        result = self.call("xdotool", *command.split())
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.strip()

    def find_window(self, title: str) -> str:
        return self.xdotool(f"search --sync --onlyvisible --name ^{title}$")

    def eventually(self, look: Callable[[], object], expected: object) -> None:
        """For what the game cannot print: when the X server has caught up with it."""
        deadline = time.monotonic() + PATIENCE
        while (seen := look()) != expected and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(seen, expected)

    def expect_size(self, width: int, height: int) -> None:
        self.eventually(lambda: self.xdotool(f"getwindowgeometry {self.window}").split()[-1], f"{width}x{height}")

    def expect_pixels(self, colours: dict[tuple[int, int], str]) -> None:
        def look() -> dict[tuple[int, int], str]:
            # An XWD file: a header, a colour map of 12 bytes an entry, then rows of blue, green, red and a spare byte.
            dump = (self.folder / "Xvfb_screen0").read_bytes()
            header = struct.unpack_from(">25I", dump)
            start, row = header[0] + 12 * header[19], header[12]
            return {(x, y): struct.unpack_from("3s", dump, start + y * row + 4 * x)[0][::-1].hex() for x, y in colours}

        self.eventually(look, colours)

    def tap(self, game: Running, key: str, *lines: str) -> None:
        self.xdotool(f"key {key}")
        self.expect_lines(game, f"down {key.lower()}", *lines, f"up {key.lower()}")


class BareServer(WindowTest):
    """With no window manager, a window lies exactly where it is put."""

    def resize(self, width: int, height: int) -> None:
        self.xdotool(f"windowmove {self.window} 0 0 windowsize {self.window} {width} {height}")

    def test_keys_and_text(self) -> None:
        game = self.play()
        self.tap(game, "Left")
        self.xdotool("key a")
        self.assertEqual(game.line(), "down a")
        self.assertCountEqual([game.line(), game.line()], ["text a", "up a"])

    def test_a_held_key_repeats_its_text_but_not_its_press(self) -> None:
        game = self.play()
        self.xdotool("keydown a")
        self.expect_lines(game, "down a", "text a", "text a", "text a")

    def test_losing_focus_releases_keys(self) -> None:
        game = self.play()
        self.xdotool("keydown Left")
        self.expect_lines(game, "down left")
        self.write_probe("other.yaml", title="Other")
        self.start(PLAYER, "other.yaml")
        self.xdotool(f"windowfocus {self.find_window('Other')}")
        self.expect_lines(game, "up left")

    def test_a_click_goes_through_letterbox_bars_after_a_resize(self) -> None:
        game = self.play()
        self.expect_size(200, 100)
        self.resize(400, 400)
        self.expect_pixels({(9, 99): BARS, (9, 100): BACKGROUND, (9, 299): BACKGROUND, (9, 300): BARS, (340, 200): BOX})
        # The first click is where the box was before.
        self.xdotool("mousemove 170 50 click 1 mousemove 340 200 click 1")
        self.expect_lines(game, "box 170 50")
        self.expect_pixels({(340, 200): CLICKED})
        self.tap(game, "Left")

    def test_integer_scale(self) -> None:
        self.play(settings="scale: integer")
        self.resize(500, 300)
        self.expect_pixels({(49, 150): BARS, (50, 50): BACKGROUND, (449, 249): BACKGROUND, (450, 150): BARS})

    def test_stretch(self) -> None:
        game = self.play(settings="scale: stretch")
        self.resize(400, 400)
        self.expect_pixels({(0, 0): BACKGROUND, (399, 399): BACKGROUND, (340, 110): BOX, (340, 290): BOX})
        self.xdotool("mousemove 340 120 click 1")
        self.expect_lines(game, "box 170 30")

    def test_expand_grows_the_stage(self) -> None:
        game = self.play(settings="scale: expand")
        self.resize(400, 400)
        self.expect_pixels({(0, 0): BACKGROUND, (399, 399): BACKGROUND, (340, 100): BOX})
        self.tap(game, "F2", "stage 200 200 false")

    def test_goto_changes_the_title_and_size(self) -> None:
        self.write_probe("next.yaml", title="Next", size="[300, 200]")
        self.play()
        self.xdotool("key F3")
        self.assertEqual(self.find_window("Next"), self.window)
        self.expect_size(300, 200)

    def test_a_window_too_large_for_the_screen_shrinks_in_proportion(self) -> None:
        self.write_probe("large.yaml", size="[2048, 1024]")
        self.play("large.yaml")
        self.expect_size(1024, 512)

    def test_ticks_print_and_screenshot(self) -> None:
        self.write_probe("probe.yaml")
        game = self.start(PLAYER, "probe.yaml", "--ticks", "10", "--print", "tick", "--screenshot", "shot.png")
        self.expect_end(game, "ready", "10")
        self.assertEqual(struct.unpack_from(">16xII", (self.folder / "shot.png").read_bytes()), (200, 100))

    def test_a_replay_does_not_hear_real_keys(self) -> None:
        self.write("probe.replay.yaml", """
            scene: probe.yaml
            script:
              - until: fullscreen
              - press: up
              - until: false
            """)
        game = self.play("probe.replay.yaml")
        # Alt+Enter is the host's, and marks the point by which the other key has been read.
        self.xdotool("key Left alt+Return")
        self.expect_lines(game, "down up", "up up")

    def test_real_play_is_recorded(self) -> None:
        game = self.play("probe.yaml", "--record", "play.replay.yaml", "--stats", settings="scale: expand")
        self.resize(400, 400)
        self.expect_pixels({(340, 100): BOX, (399, 399): BACKGROUND})
        self.xdotool("mousemove 340 100 click 1")
        self.expect_lines(game, "box 170 50")
        self.tap(game, "F2", "stage 200 200 false")
        game.process.send_signal(signal.SIGINT)
        self.expect_lines(game, "goodbye")
        played = json.loads(game.line() or "")
        self.expect_end(game)
        *lines, stats = self.call(PLAYER, "play.replay.yaml", "--headless", "--stats").stdout.splitlines()
        self.assertEqual(lines, ["ready", "box 170 50", "down f2", "stage 200 200 false", "up f2", "goodbye"])
        self.assertEqual(json.loads(stats)["state_hash"], played["state_hash"])

    def test_ctrl_c_quits_cleanly(self) -> None:
        game = self.play()
        game.process.send_signal(signal.SIGINT)
        self.expect_end(game, "goodbye")


WALKER = """
    window: {title: Probe, size: [400, 600]}
    include: rules.yaml
    vars: {steps: 0, luck: random()}
    stage: [{type: quad, id: box, position: [390, 0], size: 10, color: '#ff0000'}]
    script: {print: ready}
    on:
      key_down:
        match: event.key
        cases:
          right: [steps += stride, {print: "${steps}"}]
          up: {print: "${luck} ${held('left')}"}
          down: {expect: steps < 0}
    """


class AuthorsTools(WindowTest):
    def walk(self, *options: str, tick_rate: int = 60) -> Running:
        self.write("walker.yaml", WALKER.replace("title:", f"tick_rate: {tick_rate}, title:"))
        self.write("rules.yaml", "\nvars: {stride: 1}")
        game = self.play("walker.yaml", "--save-dir", "saves", *options)
        self.xdotool(f"windowmove {self.window} 0 0")
        return game

    def ask(self, game: Running, key: str) -> str | None:
        self.xdotool(f"key {key}")
        return game.line()

    def test_an_edit_plays_the_same_input_under_the_new_rules(self) -> None:
        game = self.walk("--watch")
        self.assertEqual([self.ask(game, "Right"), self.ask(game, "Right")], ["1", "2"])
        luck = self.ask(game, "Up")
        self.write("rules.yaml", "\nvars: {stride: 10}\nstage: [{type: quad, size: 10}]")
        self.expect_pixels({(5, 5): CLICKED})
        self.assertEqual([self.ask(game, "Right"), self.ask(game, "Up")], ["30", luck])

    def test_an_edit_finds_the_slots_that_the_first_run_found(self) -> None:
        rules = """
            vars: {stride: 1}
            script: [{load_state: a}, {wait: 0}, {save_state: a}]
            on: {load_failed: 'stride = 7 if event.reason == "missing" else 0'}
            """
        self.write("walker.yaml", WALKER)
        self.write("rules.yaml", rules)
        game = self.play("walker.yaml", "--save-dir", "saves", "--watch")
        self.xdotool(f"windowmove {self.window} 0 0")
        self.eventually((self.folder / "saves/slot-a.json").exists, True)
        self.write("rules.yaml", rules, "\nstage: [{type: quad, size: 10}]")
        self.expect_pixels({(5, 5): CLICKED})
        self.xdotool("key Right")
        self.expect_lines(game, "7")

    def test_a_broken_edit_shows_its_error_and_the_game_goes_on(self) -> None:
        game = self.walk("--watch")
        shader = "{type: shader, glsl: 'vec4 filterPixel(vec2 uv) { oops; }'}"
        for broken in "\nvars: {stride: oops}", f"\nvars: {{stride: 1}}\nfilters: [{shader}]":
            self.write("rules.yaml", broken)
            self.expect_pixels({(396, 596): ERROR_BAR})
            self.assertIsNotNone(self.ask(game, "Right"))
            self.write("rules.yaml", "\nvars: {stride: 5}")
            self.expect_pixels({(396, 596): "000000"})
        self.assertEqual(self.ask(game, "Right"), "15")

    def test_a_watched_game_that_fails_can_be_mended(self) -> None:
        # So slow that the last tap comes between the reload and the next tick.
        game = self.walk("--watch", tick_rate=3)
        self.assertEqual(self.ask(game, "Right"), "1")
        self.xdotool("key Down")
        self.expect_pixels({(396, 596): ERROR_BAR})
        self.write("rules.yaml", "\nvars: {stride: -1}")
        self.expect_pixels({(396, 596): "000000"})
        self.assertEqual(self.ask(game, "Right"), "-2")

    def test_an_error_leaves_a_replay(self) -> None:
        game = self.walk()
        lines = ["ready", self.ask(game, "Right"), self.ask(game, "Up")]
        self.xdotool("key Down")
        self.assertEqual(game.process.wait(PATIENCE), 1)
        again = self.call(PLAYER, "saves/error.replay.yaml", "--headless")
        self.assertEqual(again.stdout.splitlines(), lines)
        self.assertIn("expected steps < 0, but steps is 1", again.stderr)

    def test_a_recording_that_ends_in_an_error_is_finished_once(self) -> None:
        self.write("fails.yaml", "\nscript: [wait: 0.05, expect: false]")
        run = self.call(PLAYER, "fails.yaml", "--record", "fails.replay.yaml")
        self.assertEqual((run.returncode, run.stderr.count("fails.replay.yaml")), (1, 1), run.stderr)
        again = self.call(PLAYER, "fails.replay.yaml", "--headless")
        self.assertEqual(again.returncode, 1)
        self.assertIn("[expect-failed]", again.stderr)

    def test_playing_from_an_earlier_tick_forgets_what_came_after(self) -> None:
        game = self.walk()
        self.assertEqual([self.ask(game, "Right"), self.ask(game, "Right")], ["1", "2"])
        luck = self.ask(game, "Up") or ""
        self.xdotool("key F12 F9")
        self.expect_pixels({(200, 3): TITLE_BAR})
        # To the left end of the tick slider. A key that goes down while paused is down when play goes on.
        self.xdotool("mousemove 10 65 click 1 keydown Left")
        self.expect_pixels({(15, 65): SLIDER_KNOB})
        self.xdotool("key F9")
        self.assertEqual([self.ask(game, "Right"), self.ask(game, "Up")], ["1", luck.replace("false", "true")])

    def test_looking_and_going_back_change_nothing(self) -> None:
        self.write("drift.yaml", """
            window: {title: Probe, size: [400, 600]}
            stage: [{type: quad, id: box, size: 10, script: {loop: {tween: {x: 300 * random()}, in: 0.07}}}]
            script: [{print: ready}, {each_tick: {print: '${tick} ${box.x} ${random()}'}}]
            """)
        game = self.play("drift.yaml", "--debug", "--seed", "3")
        seen = [game.line() or "" for _ in range(10)]
        self.xdotool("key --delay 60 F8 F10 F10 F10 F8 F8 F8 F9")
        # Until a tick has been played again, and then some more.
        while len(set(seen)) == len(seen):
            seen.append(game.line() or "")
            self.assertLess(len(seen), 60 * PATIENCE)
        seen += [game.line() or "" for _ in range(30)]
        plain = self.call(PLAYER, "drift.yaml", "--headless", "--seed", "3", "--ticks", str(len(seen) + 10))
        self.assertLessEqual(set(seen), set(plain.stdout.splitlines()))


class Saving(WindowTest):
    def test_a_window_saves_in_the_game_s_own_folder_of_the_user_s(self) -> None:
        self.environment["XDG_DATA_HOME"] = str(self.folder / "user")
        self.write("game.yaml", """
            window: {title: Probe}
            save_id: walker
            saved: {presses: 0}
            vars: {steps: 0}
            input: {walk: right, keep: s, back: l}
            on:
              walk: [steps += 1, presses += 1, {print: '${steps} of ${presses}'}]
              keep: [{save_state: quick}, {wait: 0}, {print: kept}]
              back: {load_state: quick}
            script: {print: ready}
            """)
        # The load brings back the handler that was about to print.
        for run in [("Right", "1 of 1"), ("s", "kept"), ("Right", "2 of 2")], [("l", "kept"), ("Right", "2 of 3")]:
            game = self.play("game.yaml")
            for key, line in run:
                self.xdotool(f"key {key}")
                self.expect_lines(game, line)
            game.stop()
        folder = self.folder / "user/phame/walker"
        self.assertEqual(sorted(path.name for path in folder.iterdir()), ["saved.json", "slot-quick.json"])


class WindowManager(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        # At home in the scratch folder, it has only its packaged settings.
        self.environment |= dict.fromkeys(["XDG_CONFIG_HOME", "XDG_CACHE_HOME"], str(self.folder))
        manager = self.start("openbox", "--sm-disable", "--startup", "echo ready")
        self.assertIn("ready", iter(manager.line, None))

    def expect_fullscreen(self) -> None:
        self.expect_size(*SCREEN)
        self.expect_pixels({(0, 127): BARS, (0, 128): BACKGROUND, (870, 384): BOX})

    def test_closing_the_window_quits_cleanly(self) -> None:
        game = self.play()
        self.xdotool("key alt+F4")
        self.assertEqual(list(iter(game.line, None))[-1], "goodbye")
        self.assertEqual(game.process.wait(PATIENCE), 0)

    def test_alt_enter_and_the_variable_switch_fullscreen(self) -> None:
        self.play()
        self.xdotool("key alt+Return")
        self.expect_fullscreen()
        self.xdotool("key F1")
        self.expect_size(200, 100)

    def test_the_fullscreen_option(self) -> None:
        game = self.play("probe.yaml", "--fullscreen")
        self.expect_fullscreen()
        self.tap(game, "F2", "stage 200 100 true")

    def test_the_fullscreen_setting_can_be_left(self) -> None:
        self.play(settings="fullscreen: true")
        self.expect_fullscreen()
        self.xdotool("key alt+Return")
        self.expect_size(200, 100)


if __name__ == "__main__":
    unittest.main()
