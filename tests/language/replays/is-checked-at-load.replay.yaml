# A replay's script is checked against its scene.
# ticks: 200
# status: 2
# kind: 10 unknown-name
# error: 10 lamp
phame: 1
scene: _hall.yaml
script:
  - print: must not run
  - expect: lmap.x > 0
