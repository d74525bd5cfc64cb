# A child is placed from its parent's pivot, or from its anchor in the parent's box.
# ticks: 200
# out: [101, 100] [121, 110]
phame: 1
stage:
  - type: quad
    position: [100, 100]
    size: [40, 20]
    origin: 0.5
    children:
      - {id: plain, x: 1}
      - {id: anchored, x: 1, anchor: [1, 1]}
script:
  print: ${plain.to_stage(vec2(0, 0))} ${anchored.to_stage(vec2(0, 0))}
