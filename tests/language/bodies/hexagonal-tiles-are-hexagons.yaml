# ticks: 900
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: tilemap, map: _hexagonal_rows.tmx}
  - {type: tilemap, x: 1000, map: _hexagonal_columns.tmx}
  - {type: Ball, id: ball, position: [56, -20], body: {spin_drag: 5}}
  - {type: Crate, id: crate, size: 20, position: [1080, -20]}
script:
  - expect: meets([16, -50], [16, 200], [16, 8]) and meets([-50, 30], [99, 30], [0, 30])
  - expect: meets([72, 200], [72, -50], [72, 108]) and meets([1030, -50], [1030, 200], [1030, 0])
  - expect: meets([950, 16], [1099, 16], [1008, 16]) and meets([1080, 200], [1080, 0], [1080, 160])
  - expect: cast_ray([32, 32], [192, 80]).node == none and cast_ray([1032, 32], [1128, 96]).node == none
  - until: ball.is_asleep() and crate.is_asleep()
  - expect: distance(ball.position, [64, 16 - 5 * sqrt(5)]) < 0.5 and near(crate.y, 22, 0.5)
  - print: done
  - quit()
