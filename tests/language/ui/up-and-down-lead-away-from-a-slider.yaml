# ticks: 90
# out: false true
# out: false true
phame: 1
stage:
  - {type: row, children: [{type: slider, id: level, focused: true}, {type: button, id: ok}]}
script:
  - press: pad_down
  - wait: 0
  - print: ${level.focused} ${ok.focused}
  - press: pad_left
  - press: pad_up
  - wait: 0
  - print: ${level.focused} ${ok.focused}
