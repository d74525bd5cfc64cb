# status: 2
# kind: level.tmx:22 unknown-key
# kind: level.tmx:23 type-mismatch
phame: 1
prefabs:
  Coin: {vars: {worth: 1, route: 0}}
stage:
  - {type: tilemap, map: maps/level.tmx}
