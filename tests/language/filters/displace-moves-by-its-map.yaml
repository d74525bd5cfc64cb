# Full red reads from the right by the amount, which moves the picture left, even past its box. Middle green moves
# nothing.
# ticks: 1
# pixel: 10 32 ffffff
# pixel: 22 32 ffffff
# pixel: 26 32 000000
# pixel: 16 22 000000
# pixel: 16 25 ffffff
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, id: map, size: 64, color: '#ff8000', visible: false}
  - {type: quad, position: [16, 24], size: 16, filters: [{type: displace, node: map, amount: 8, space: external}]}
