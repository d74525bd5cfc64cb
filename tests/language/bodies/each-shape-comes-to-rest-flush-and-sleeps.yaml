# ticks: 600
# out: true true true
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Floor
  - {type: Crate, id: crate, position: [100, 300]}
  - {type: Ball, id: ball, position: [200, 300]}
  - id: wedge
    position: [300, 300]
    body:
      points: [[0, -30], [-20, 10], [20, 10]]
  - {type: quad, id: corner, position: [400, 300], size: [30, 20], body: {}}
  - {type: quad, id: small, position: [500, 300], size: [40, 40], hitbox: [10, 0, 20, 25], body: {}}
script:
  - wait: 2
  - print: ${crate.is_asleep()} ${ball.is_asleep()} ${wedge.is_asleep()}
  - expect: near(crate.y, 480) and near(ball.y, 490) and near(wedge.y, 490)
  - expect: near(corner.y, 480) and near(small.y, 475) and crate.velocity == vec2(0, 0)
  - print: done
  - quit()
