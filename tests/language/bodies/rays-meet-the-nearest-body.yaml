# ticks: 600
# out: crate [80, 100] [-1, 0] 80
# out: ball [190, 100] [-1, 0]
# out: ball
# out: none [0, 300] 200
# out: map [48, 216] [0, -1]
# out: map [64, 220] [1, 0]
# out: ball
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Crate, id: crate, position: [100, 100], body: {kind: static, layer: 3}}
  - {type: Ball, id: ball, position: [200, 100], body: {kind: static}}
  - {type: Ball, position: [30, 100], body: {kind: static, sensor: true}}
  - {type: tilemap, id: map, position: [32, 200], rows: ['..', '##'], legend: {'#': {solid: true}}}
script:
  - let hit = cast_ray(vec2(0, 100), vec2(1e12, 100))
  - print: ${hit.node.name} ${round(hit.point)} ${hit.normal} ${round(hit.distance)}
  - hit = cast_ray(vec2(0, 100), vec2(400, 100), [3])
  - print: ${hit.node.name} ${hit.point} ${hit.normal}
  - print: ${cast_ray(crate.position, vec2(400, 100)).node.name}
  - hit = cast_ray(vec2(0, 100), vec2(0, 300))
  - print: ${hit.node} ${hit.point} ${hit.distance}
  - hit = cast_ray(vec2(48, 0), vec2(48, 400))
  - print: ${hit.node.name} ${hit.point} ${hit.normal}
  - hit = cast_ray(vec2(164, 220), vec2(-36, 220))
  - print: ${hit.node.name} ${hit.point} ${hit.normal}
  - crate.remove()
  - print: ${cast_ray(vec2(0, 100), vec2(400, 100)).node.name}
  - print: done
  - quit()
