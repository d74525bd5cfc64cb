# status: 2
# kind: 13 bad-value
# kind: 14 unknown-name
# kind: 15 bad-value
# kind: 16 bad-value
# kind: 17 bad-value
# kind: 18 bad-value
# kind: 20 wrong-shape
# error: 13 'down'
phame: 1
scene: _shop.yaml
inputs:
  1: donw left
  2: down lfet
  3: down left, up left
  4: move 1 nan
  5: size 0 10
  soon: down left
checkpoints:
  9: [1]
