# Another texture's animation is an error when it is set.
# ticks: 5
# status: 1
# kind: 9 bad-operand
# error: 9 'blocks' 'swing'
phame: 1
include: [_art.yaml]
stage:
  - {type: movie_clip, texture: blocks, script: animation = 'swing'}
