# A replay goes on while the game is paused.
# ticks: 200
# out: true 30
# out: false true
phame: 1
scene: _hall.yaml
script:
  - press: p
  - wait: 0.5
  - print: ${paused} ${tick}
  - let before = lamp.x
  - press: p
  - wait: 0.5
  - print: ${paused} ${lamp.x > before + 25}
