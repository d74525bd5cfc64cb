# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
stage:
  # One diamond, from [128, 0] by [256, 64] to [128, 128].
  - {type: tilemap, id: map, map: _isometric.tmx}
  - {type: Crate, id: sledge, size: 10, origin: [0, 1], position: [132, 2], rotation: 0.463648, body: {friction: 0}}
script:
  - expect: meets([200, -50], [200, 200], [200, 36]) and meets([40, 200], [40, -50], [40, 84])
  - expect: cast_ray([20, 60], [230, 70]).node == none and cast_ray([0, 40], [80, 0]).node == none
  - wait: 0.7
  # It has crossed three seams, and lost no speed.
  - expect: near(sledge.velocity_x, 980 * 0.4 * 0.7, 8) and near(sledge.y, (sledge.x - 128) / 2, 0.5)
  - expect: near(sledge.rotation, 0.463648, 0.01) and sledge.contacts() == [map]
  - print: done
  - quit()
