# What is added to a render texture has colour and no alpha. A mesh shows it all the same.
# ticks: 0
# pixel: 32 32 8000ff
phame: 1
include: _stage.yaml
stage:
  - {type: quad, size: 64, color: blue}
  - {type: render_texture, id: flame, size: 8, children: [{type: quad, size: 8, color: maroon, blend: add}]}
  - {type: scene3d, children: [{type: Eye}, {type: Flat, texture: flame, additive: true}]}
