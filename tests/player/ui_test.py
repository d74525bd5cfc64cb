"""Widgets under a host: real keys, the pointer and the clipboard in a window, and recordings and saves of them."""

import json
import signal
import unittest

import window_test
from programs import PLAYER, ProgramTest, Running

FORM = """
    input: {jump: space}
    on:
      jump: {print: jump}
      key_down:
        print: ${event.key}, with (${field.selected}) at ${list.scroll}
      change:
        print: ${field.value}
      wheel:
        print: wheel ${event.dy}
    stage:
      - type: column
        width: 300
        children:
          - {type: text_field, id: field, height: 40, focused: true, value: 'héllo: #1, wörld'}
          - {type: button, height: 40, on: {click: {print: clicked}}}
          - {type: scroll_panel, id: list, height: 40, children: [{type: quad, size: 200}]}
    script: {print: ready}
    """
CHOOSER = """
    input: {jump: space}
    vars: {wanted: ''}
    script:
      - print: ${bindings('jump')}
      - reset_bindings() if wanted == 'none'
      - rebind('jump', ['${wanted}', 'pad_b']) if len(wanted) == 1
    """


class Hosted(window_test.WindowTest):
    def open_form(self, title: str, *options: str) -> Running:
        self.write(f"{title}.yaml", f"\nwindow: {{title: {title}, size: [300, 200]}}", FORM)
        game = self.start(PLAYER, f"{title}.yaml", *options)
        self.expect_lines(game, "ready")
        self.window = self.find_window(title)
        self.xdotool(f"windowmove {self.window} 0 0 windowraise {self.window} windowfocus --sync {self.window}")
        return game

    def test_text_goes_from_one_game_to_another_and_into_its_recording(self) -> None:
        source = self.open_form("Source")
        self.xdotool("key ctrl+a ctrl+x")
        self.expect_lines(source, "")
        # By the next line the clipboard has been set.
        self.xdotool("key F1")
        self.expect_lines(source, "f1, with () at 0")

        game = self.open_form("Target", "--record", "play.replay.yaml", "--stats")
        lines = []
        for action, line in (
            ("key ctrl+a BackSpace", ""),
            ("key ctrl+v", "héllo: #1, wörld"),
            ("key space", "héllo: #1, wörld "),
            ("mousemove 290 20 mousedown 1 mousemove 2 20 mouseup 1 key x", "x"),
            ("mousemove 100 180 click 5", "wheel 1"),
            ("mousemove 100 100 click 5 mousemove 100 60 click 1", "clicked"),
            ("key space", "clicked"),
            ("key F1", "f1, with () at 48"),
        ):
            self.xdotool(action)
            self.expect_lines(game, line)
            lines.append(line)
        game.process.send_signal(signal.SIGINT)
        played = json.loads(game.line() or "")
        self.expect_end(game)
        *again, stats = self.call(PLAYER, "play.replay.yaml", "--headless", "--stats").stdout.splitlines()
        self.assertEqual(again, ["ready", *lines])
        self.assertEqual(json.loads(stats)["state_hash"], played["state_hash"])

    def test_the_clipboard_is_not_recorded_without_a_field_to_take_it(self) -> None:
        game = self.open_form("Only", "--record", "play.replay.yaml")
        self.xdotool("key ctrl+a ctrl+c mousemove 100 60 click 1")
        self.expect_lines(game, "clicked")
        self.xdotool("key ctrl+v F1")
        self.expect_lines(game, *(f"{key}, with () at 0" for key in ("left_ctrl", "v", "f1")))
        recording = (self.folder / "play.replay.yaml").read_text(encoding="utf-8")
        self.assertIn("down v", recording)
        self.assertNotIn("paste", recording)


class Headless(ProgramTest):
    def run_chooser(self, wanted: str, *options: str) -> str:
        self.write("game.yaml", CHOOSER)
        run = self.call(PLAYER, "game.yaml", "--headless", "--ticks", "1", "--save-dir", "saves", *options,
                        "--set", f"wanted={wanted}")
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.strip()

    def test_bindings_outlast_the_process_and_a_recording_holds_them(self) -> None:
        self.assertEqual(self.run_chooser("1"), "[space]")
        self.assertEqual(self.run_chooser("none", "--record", "play.replay.yaml"), "[1, pad_b]")
        self.assertEqual(self.run_chooser("same"), "[space]")
        self.assertEqual(self.call(PLAYER, "play.replay.yaml", "--headless").stdout, "[1, pad_b]\n")

    def test_a_scripted_replay_that_types_and_scrolls_can_be_recorded(self) -> None:
        self.write("form.yaml", FORM)
        self.write("form.replay.yaml", """
            scene: form.yaml
            script: [{type_text: ', "ß" '}, {point: [9, 99]}, {turn_wheel: [0, 0.5]}, {press: f1}, {wait: 0}]
            """)
        expected = 'ready\nhéllo: #1, wörld, "ß" \nf1, with () at 24\n'
        self.assertEqual(self.call(PLAYER, "form.replay.yaml", "--headless", "--record", "a.replay.yaml").stdout, expected)
        self.assertEqual(self.call(PLAYER, "a.replay.yaml", "--headless").stdout, expected)

    def test_pasted_lines_become_one(self) -> None:
        self.write("form.yaml", FORM)
        self.write("form.replay.yaml", '\nscene: form.yaml\ninputs: {1: [select_all, "paste a\\r\\nb\\tc\\a\\n"]}')
        self.assertEqual(self.call(PLAYER, "form.replay.yaml", "--headless").stdout, "ready\na b c\n")


if __name__ == "__main__":
    unittest.main()
