# ticks: 0
# out: 0 [8, 4]
# out: 2 [16, 8]
phame: 1
include: _coin.yaml
assets: {cave: maps/level.tmx}
stage:
  - {type: tilemap, id: level, map: maps/far.tmj}
script:
  - print: ${count(Coin)} ${level.size}
  - level.map = 'cave'
  - print: ${count(Coin)} ${level.size}
