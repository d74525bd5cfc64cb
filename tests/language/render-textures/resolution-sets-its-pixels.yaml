# ticks: 1
# pixel: 31 8 ffffff
# pixel: 32 8 000000
# pixel: 24 40 f7f7f7
# pixel: 32 40 787878
phame: 1
window: {size: [64, 64]}
prefabs:
  Half: {type: render_texture, size: [4, 2], children: [{type: quad, size: 2}]}
stage:
  - {type: Half, id: fine, resolution: 16}
  - {type: Half, id: coarse}
  - {type: image, texture: fine, scale: 16}
  - {type: image, texture: coarse, y: 32, scale: 16}
