"""`phame explore`."""

import re
import unittest

from programs import PLAYER, TOOL, ProgramTest

VAULT = """
    input: {jump: space, fire: x}
    vars: {code: 0, bag: [1, 2]}
    stage:
      - type: quad
        position: [700, 20]
        size: 6
        on:
          click: code += 1
    script:
      - await: jump
      - until: code == 2
      - wait: 1
      - until: held('left') and held('fire')
      - print: ${bag[code]}
    """


class Explore(ProgramTest):
    def test_a_deep_error_is_found_and_shrunk(self) -> None:
        self.write("game.yaml", VAULT)
        run = self.call(TOOL, "explore", "game.yaml", "--seconds", "80", "-o", "found.replay.yaml")
        self.assertEqual(run.returncode, 1, run.stdout + run.stderr)
        self.assertRegex(run.stderr, r"game.yaml:15:\d+: error: .* \[index-out-of-range]")
        inputs, ticks = map(int, re.findall(r"(\d+) inputs in (\d+) ticks", run.stdout)[0])
        # Jump, a move, two clicks and two keys are eight, and only the wait takes time. Threads race, so it varies.
        self.assertLessEqual(inputs, 12)
        self.assertLess(ticks, 90)
        again = self.call(PLAYER, "found.replay.yaml", "--headless")
        self.assertEqual(again.returncode, 1)
        self.assertIn("game.yaml:15:", again.stderr)

    def test_it_lists_the_steps_that_never_ran(self) -> None:
        self.write("game.yaml", """
            functions:
              unused(): {print: no}
            script:
              - defer: {print: end}
              - if: time < 0
                then: {print: never}
              - until: false
            """)
        run = self.call(TOOL, "explore", "game.yaml", "--seconds", "0.2")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertEqual(run.stdout.splitlines()[:3], [
            "game.yaml:3:13: never ran: {print: no}",
            "game.yaml:7:11: never ran: {print: never}",
            "4 of 6 steps ran.",
        ])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.yaml"])

    def test_a_key_that_a_handler_looks_for_is_pressed(self) -> None:
        self.write("game.yaml", """
            vars: {code: ''}
            on:
              key_down:
                - code = code + event.key if event.key in ['f3', 'home', 'tab'] else ''
                - expect: code != 'f3hometab'
            """)
        self.assertEqual(self.call(TOOL, "explore", "game.yaml", "--seconds", "80").returncode, 1)

    def test_clicks_are_aimed_and_new_values_are_played_on_from(self) -> None:
        # No new step runs on the way, and one wrong click undoes it all.
        self.write("game.yaml", """
            vars: {code: [3, 1, 4, 1, 5, 0, 2, 6, 5, 3], right: 0}
            prefabs:
              Pin:
                type: quad
                size: 3
                vars: {digit: 0}
                on:
                  click: right = right + 1 if digit == code[right] else 0
            script:
              - {repeat: 7, as: i, do: {spawn: Pin, with: {x: 100 * i, y: 50, digit: i}}}
              - until: right == len(code)
              - expect: false
            """)
        run = self.call(TOOL, "explore", "game.yaml", "--seconds", "80")
        self.assertEqual(run.returncode, 1, run.stdout)

    def test_new_places_are_played_on_from(self) -> None:
        # A slope of ledges: each needs the other key, and a wrong one means starting again.
        self.write("game.yaml", """
            stage:
              - id: climber
                on:
                  key_down: x = x + 32 if event.key == ('left' if x * x // 1024 % 3 == 0 else 'right') else 0
            script: [{until: climber.x == 32 * 30}, {expect: false}]
            """)
        run = self.call(TOOL, "explore", "game.yaml", "--seconds", "80")
        self.assertEqual(run.returncode, 1, run.stdout)

    def test_an_error_of_a_rare_seed_is_found(self) -> None:
        self.write("game.yaml", "\nscript: {expect: random() > 0.05}")
        self.assertEqual(self.call(TOOL, "explore", "game.yaml", "--seconds", "80").returncode, 1)
        self.assertIn("[expect-failed]", self.call(PLAYER, "failure.replay.yaml", "--headless").stderr)

    def test_a_broken_scene_is_reported_once(self) -> None:
        self.write("game.yaml", "\nscript: {wiat: 1}")
        run = self.call(TOOL, "explore", "game.yaml")
        self.assertEqual((run.returncode, run.stderr.count("error:")), (2, 1))


if __name__ == "__main__":
    unittest.main()
