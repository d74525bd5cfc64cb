# ticks: 90
# out: true
# out: false
# out: true
# out: false
# out: true
# out: false
phame: 1
functions:
  look(): [{wait: 0.05}, {print: '${key.hovered}'}]
stage:
  - type: camera
    id: eye
    children: [{id: holder, children: [{type: column, children: [{type: button, id: key}]}]}]
  - {type: quad, id: cover, size: 100, visible: false}
script:
  - point: [10, 10]
  - look()
  - holder.x = 300
  - look()
  - holder.x = 0
  - look()
  - cover.visible = true
  - look()
  - cover.x = 300
  - look()
  - eye.look_at = vec2(0, 0)
  - look()
