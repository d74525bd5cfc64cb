# A goto that never runs makes a scene known to the replay.
# out: 0
phame: 1
scene: _maze.yaml
script:
  - {if: false, then: {goto: _cellar.yaml}}
  - wait: 0
  - print: ${rats}
