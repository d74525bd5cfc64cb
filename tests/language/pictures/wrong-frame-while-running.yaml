# A name that is put together while the game runs is checked then.
# ticks: 5
# status: 1
# kind: 12 bad-operand
# error: 12 'run_3'
phame: 1
include: [_art.yaml]
stage:
  - type: image
    texture: blocks
    bind:
      frame: run_${tick + 1}
