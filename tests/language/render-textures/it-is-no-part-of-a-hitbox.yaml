# ticks: 0
# out: [0, 0, 5, 5]
phame: 1
window: {size: [64, 64]}
stage:
  - id: group
    children: [{type: render_texture}, {type: quad, size: 5}]
script:
  print: ${group.hitbox}
