# ticks: 0
# out: [3, 2] [1, 1] [2, 1] 2
phame: 1
vars:
  lines: ['ooo', '.']
functions:
  tiny(): return 'o'
prefabs:
  Coin: {}
  Level: {type: tilemap, legend: {o: {spawn: Coin}}, rows: [o]}
stage:
  - {type: tilemap, id: named, rows: lines}
  - {type: tilemap, id: called, rows: tiny()}
script:
  - {spawn: Level, with: {rows: [oo]}, as: made}
  - print: ${named.cells} ${called.cells} ${made.cells} ${count(Coin)}
