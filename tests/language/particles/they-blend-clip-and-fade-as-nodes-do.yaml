# Two of a quarter add up to a half. The second is clipped at 48, and the third is hidden.
# ticks: 1
# pixel: 16 16 800000
# pixel: 44 16 ffffff
# pixel: 50 16 000000
# pixel: 16 48 000000
# pixel: 48 48 0000ff
phame: 1
window: {size: [64, 64]}
prefabs:
  One: {type: particles, lifetime: 10, speed: 0, start_size: 16, script: burst(1)}
stage:
  - alpha: 0.5
    blend: add
    children: [{type: One, position: 16, color: red, alpha: 0.5, script: burst(1)}]
  - {size: 48, clip: true, children: [{type: One, position: [48, 16]}]}
  - {type: One, position: [16, 48], visible: false}
  - {type: One, position: 48, children: [{type: circle, radius: 4, color: blue}]}
