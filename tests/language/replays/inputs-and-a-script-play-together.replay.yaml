# The run lasts until both have ended.
# args: --print tick --print coins
# out: true 0.5 [3, 4.5]
# out: 9
# out: 7
phame: 1
scene: _shop.yaml
set: [coins=7]
inputs:
  2: [down left, tilt pad_stick_right 128, move 3 4.5]
  9: []
script:
  - until: pressed('left')
  - print: ${tick == 2} ${axis('pad_stick_left', 'pad_stick_right')} ${pointer}
