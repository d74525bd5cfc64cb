# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: tilemap, map: _staggered_rows.tmx}
  - {type: tilemap, x: 1000, map: _staggered_columns.tmx}
  - {type: Ball, id: one, position: [56, -20], body: {spin_drag: 5}}
  - {type: Ball, id: two, position: [1090, -20], body: {spin_drag: 5}}
script:
  - expect: meets([16, -50], [16, 99], [16, 8]) and meets([72, 99], [72, -50], [72, 44])
  - expect: meets([1016, -50], [1016, 99], [1016, 24]) and meets([1040, 99], [1040, -50], [1040, 76])
  - expect: cast_ray([32, 16], [128, 32]).node == none and cast_ray([1032, 32], [1128, 48]).node == none
  - until: one.is_asleep() and two.is_asleep()
  # Each lies in a notch whose sides rise by 1 in 2.
  - expect: distance(one.position, [64, 16 - 5 * sqrt(5)]) < 0.5 and distance(two.position, [1096, 16 - 5 * sqrt(5)]) < 0.5
  - print: done
  - quit()
