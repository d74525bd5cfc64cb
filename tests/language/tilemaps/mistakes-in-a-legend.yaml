# status: 2
# kind: 16 bad-value
# kind: 18 bad-value
# kind: 19 unknown-key
# kind: 20 bad-value
# kind: 21 unknown-name
# kind: 22 unknown-key
# kind: 23 missing-key
# kind: 24 missing-key
# kind: 25 wrong-shape
phame: 1
prefabs:
  Coin: {}
stage:
  - type: tilemap
    tile_size: 0
    legend:
      ab: {}
      b: {soild: true}
      c: {slope: [0, 2]}
      d: {spawn: Coins}
      e: {spawn: Coin, with: {worth: 1}}
      f: {with: {x: 1}}
      g: {frame: 1}
      h: red
