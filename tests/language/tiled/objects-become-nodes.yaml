# ticks: 0
# out: Coin [5, 5] [2, 2] 5 #000000 []
# out: big [9, 5] [2, 2] 9 #ff000080 [[1, 1], [7, 3]]
# out: [12, 4] [4, 4] 4
# pixel: 5 5 ffffff
# pixel: 13 5 0000ff
phame: 1
include: _coin.yaml
stage:
  - {type: tilemap, id: level, map: maps/level.tmx}
script:
  - for: coin
    in: Coin
    do:
      print: ${coin} ${coin.position} ${coin.size} ${coin.worth} ${coin.glow} ${coin.route}
  - print: ${level.find('exit').position} ${level.find('exit').size} ${count(level)}
