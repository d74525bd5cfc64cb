# ticks: 1
# pixel: 8 8 000000
# pixel: 40 40 00ff00
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, position: 4, size: 8, filters: [{type: blur, radius: 1e300}]}
  - {type: quad, position: 4, size: 8, scale: 1e-200, filters: [{type: glow}]}
  - {type: quad, position: -9, size: 8, filters: [{type: pixelate, size: -1}, {type: displace, node: self, amount: 1e9}]}
  - {type: quad, position: 32, size: 1e12, color: lime, filters: [{type: blur, radius: -5}]}
