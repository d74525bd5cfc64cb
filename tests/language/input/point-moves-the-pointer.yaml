# point is seen on the next tick; a camera's pointer is in its world.
# ticks: 200
# out: false
# out: [500, 400] [50, 50]
phame: 1
stage:
  - {type: camera, id: cam, look_at: [0, 0], zoom: 2}
script:
  - point: [500, 400]
  - print: ${pointer == vec2(500, 400)}
  - wait: 0
  - print: ${pointer} ${cam.pointer}
