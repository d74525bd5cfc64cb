# Until it is back at rest, even once the menu has gone. A taken arrow does not keep typing from the game.
# ticks: 20
# out: typed a
# out: leans at 16
phame: 1
scene: _stick-and-typing.yaml
inputs:
  3: down down
  5: [down a, text a]
  7: [up a, up down]
  8: tilt pad_stick_right 40
  10: [tilt pad_stick_right 200, down pad_stick_right]
  13: [tilt pad_stick_right 60, up pad_stick_right]
  15: tilt pad_stick_right 0
  16: tilt pad_stick_right 40
  17: tilt pad_stick_right 0
