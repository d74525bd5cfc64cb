# Children do not show through one another. Within the buffer, add and multiply work as on the screen, and erase cuts
# a hole.
# ticks: 1
# pixel: 8 8 008080
# pixel: 24 8 ff00ff
# pixel: 40 8 ff00ff
# pixel: 56 8 0000ff
# pixel: 50 2 ffffff
# pixel: 4 24 800000
# pixel: 12 24 808080
phame: 1
window: {size: [64, 64], background: blue}
prefabs:
  Buffered: {size: 16, filters: [{type: color_matrix}]}
stage:
  - {type: Buffered, alpha: 0.5, children: [{type: quad, size: 16, color: red}, {type: quad, size: 16, color: lime}]}
  - {type: Buffered, x: 16, blend: add, children: [{type: quad, size: 16, color: red}]}
  - {type: Buffered, x: 32, children: [{type: quad, size: 16, color: red, blend: add}]}
  - {type: Buffered, x: 48, children: [{type: quad, size: 16}, {type: quad, position: 4, size: 8, blend: erase}]}
  - type: Buffered
    y: 16
    children: [{type: quad, size: [8, 16], color: red}, {type: quad, size: 16, color: gray, blend: multiply}]
