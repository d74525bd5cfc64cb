# status: 1
# kind: 7 bad-operand
phame: 1
stage:
  - {type: tilemap, id: level}
script:
  - level.move(level, 1, 0)
