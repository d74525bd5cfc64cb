# ticks: 0
# pixel: 13 5 000000
# pixel: 1 5 0000ff
phame: 1
include: _coin.yaml
stage:
  - {type: tilemap, id: level, map: maps/level.tmx}
script:
  - level.find('exit').x = 0
