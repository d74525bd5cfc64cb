# status: 1
# out: [32768, 1]
# kind: 10 run-limit
phame: 1
stage:
  - {type: tilemap, id: level}
script:
  - level.rows = filled(32768, '.').join('')
  - print: ${level.cells}
  - level.rows = filled(32769, '.').join('')
