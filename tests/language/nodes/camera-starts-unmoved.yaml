# A camera is the stage's size, and looks at the point that leaves the world unmoved.
# ticks: 200
# out: [400, 300] [800, 600] 1
phame: 1
stage:
  - {type: camera, id: cam}
script:
  print: ${cam.look_at} ${cam.size} ${cam.zoom}
