# status: 2
# kind: level.tmx:19 misplaced-node
# kind: level.tmx:20 misplaced-node
# kind: 10 misplaced-node
phame: 1
prefabs:
  Coin: {type: mesh}
stage:
  - {type: tilemap, map: maps/level.tmx}
  - {type: tilemap, legend: {o: {spawn: Coin}}}
