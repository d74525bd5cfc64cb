# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: quad, id: lift, position: [0, 500], size: [200, 20], body: {kind: kinematic, friction: 1}}
  - {type: Crate, id: rider, position: [100, 480]}
script:
  - until: rider.is_asleep()
  - tween: {lift.x: 200, lift.y: 400}
    in: 2
    ease: in_out_sine
  - wait: 0.2
  - expect: lift.position == vec2(200, 400) and near(rider.x, 300, 2) and near(rider.y, 380)
  - lift.x += 50
  - lift.snap()
  - wait: 0.2
  - expect: near(rider.x, 300, 2)
  - print: done
  - quit()
