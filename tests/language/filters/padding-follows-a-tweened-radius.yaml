# A blur that has grown from 1 to 8 reaches 16 pixels and more past the box, in either space.
# ticks: 6
# pixel: 104 64 252525
# pixel: 111 64 070707
# pixel: 232 64 252525
# pixel: 239 64 070707
# args: --render
phame: 1
window: {size: [256, 128]}
stage:
  - {type: quad, position: 32, size: 64, filters: [{type: blur, id: inner, radius: 1}]}
  - {type: quad, position: [160, 32], size: 64, filters: [{type: blur, id: outer, radius: 1, space: external}]}
script: {tween: {inner.radius: 8, outer.radius: 8}, in: 0.1}
