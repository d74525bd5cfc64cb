# Each pair shows the pair before, which doubles what there is to draw.
# status: 1
# kind: 9 run-limit
phame: 1
prefabs:
  Pair:
    vars: {inner as node: none}
    children:
      - &eye {type: camera, shows: inner}
      - *eye
script:
  - let last as node = none
  - repeat: 30
    do: [{spawn: Pair, with: {inner: last}, as: pair}, last = pair]
