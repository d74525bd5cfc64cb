# The top-level script spawns onto the stage, unless into says otherwise.
# ticks: 200
# out: true true
phame: 1
prefabs:
  Shot: {}
stage:
  - id: field
script:
  - {spawn: Shot, as: loose}
  - {spawn: Shot, into: field, as: placed}
  - print: ${loose.parent == stage} ${placed.parent == field}
