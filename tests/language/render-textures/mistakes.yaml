# status: 2
# kind: 9 bad-value
# kind: 10 bad-value
# error: 10 render
phame: 1
stage:
  - {type: render_texture, id: buffer}
  - {type: quad, id: plain}
  - {type: image, texture: plain}
  - {type: tilemap, rows: '#', texture: buffer}
