# status: 1
# ticks: 1
# args: --render
# kind: 8 run-limit
# error: 8 8192
phame: 1
stage:
  - {type: render_texture, id: buffer, size: [9000, 1]}
  - {type: image, texture: buffer}
