# There it is drawn without its filters.
# ticks: 1
# pixel: 8 8 404040
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, id: half, size: 16, color: '#ffffff80', filters: [{type: mask, node: half, space: external}]}
