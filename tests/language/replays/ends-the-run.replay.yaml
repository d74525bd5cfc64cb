# The run ends when the replay's script does, whatever it has started.
# ticks: 200
# args: --print tick
# out: 6
phame: 1
scene: _hall.yaml
script:
  - go: [wait: 1, print: must not run]
  - wait: 0.1
