# An internal shadow's offset is in the node's units and axes; an external one's is in the screen's.
# ticks: 1
# pixel: 24 36 ff0000
# pixel: 36 24 000000
# pixel: 100 24 000000
# pixel: 94 24 ff0000
# pixel: 88 36 000000
phame: 1
window: {size: [128, 64]}
prefabs:
  Turned: {type: quad, size: 4, origin: 0.5, scale: 2, rotation: 90deg}
stage:
  - {type: Turned, position: 24, filters: [{type: drop_shadow, radius: 0, offset: [6, 0], color: red}]}
  - {type: Turned, position: [88, 24], filters: [{type: drop_shadow, radius: 0, offset: [6, 0], color: red, space: external}]}
