# ticks: 200
# out: real 30
# out: menu 36
# out: game 90
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
events: {chose: {}}
functions:
  sound(label as text):
    - {play: beep, as: voice}
    - {await: complete, from: voice}
    - print: ${label} ${tick}
script: sound('game')
on: {chose: sound('menu')}
stage:
  - {clock: real, script: sound('real')}
  - clock: real
    script:
      - wait: 0.1
      - paused = true
      - emit: chose
      - wait: 1
      - paused = false
