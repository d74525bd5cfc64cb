# Digits, named keys, mouse buttons and pad directions are input names.
# ticks: 200
# out: true true true true true true
phame: 1
script:
  - [hold: '7', hold: enter, hold: escape, hold: mouse_left, hold: pad_left, hold: pad_stick_left]
  - wait: 0
  - print: ${held('7')} ${held('enter')} ${held('escape')} ${held('mouse_left')} ${held('pad_left')} ${held('pad_stick_left')}
