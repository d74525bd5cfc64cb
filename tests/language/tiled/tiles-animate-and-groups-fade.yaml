# ticks: 6
# pixel: 13 1 0000ff
# pixel: 5 1 007f80
phame: 1
include: _coin.yaml
stage:
  - {type: tilemap, map: maps/level.tmx}
