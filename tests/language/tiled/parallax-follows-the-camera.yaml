# The sky keeps the place that it has while the camera looks at [0, 0], though the ground moves.
# ticks: 0
# pixel: 17 9 0000ff
# pixel: 11 9 00ff00
# pixel: 7 9 000000
phame: 1
window: {size: [32, 16], pixel_art: true}
stage:
  - {type: camera, look_at: [10, 0], children: [{type: tilemap, map: maps/far.tmj}]}
