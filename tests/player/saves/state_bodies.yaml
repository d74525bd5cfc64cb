# As state.yaml, for rigid bodies: awake, asleep, joined, sensed, pushed and just removed.
phame: 1
prefabs:
  Crate: {type: quad, size: 20, origin: 0.5, body: {}}
  Ball: {type: circle, radius: 8, body: {bounce: 0.4}}
vars: {blows: 0}
stage:
  - type: tilemap
    id: level
    position: [0, 100]
    tile_size: 40
    rows: ['#......#', '########', '########']
    legend: {'#': {solid: true}}
  - {type: Crate, id: sleeper, position: [260, 130]}
  - {type: Crate, position: [260, 110]}
  - {type: quad, id: paddle, position: [50, 120], size: [40, 6], body: {kind: kinematic}}
  - {type: quad, id: zone, position: [100, 100], size: 40, body: {kind: static, sensor: true}}
  - type: Crate
    id: bob
    position: [200, 20]
    children:
      - {type: distance_joint, to_point: [150, 0], rope: true}
      - {type: Ball, id: wheel, x: 15, children: [{type: hinge, to: bob, motor_speed: 5, motor_torque: 900}]}
  - position: [120, 0]
    rotation: 0.3
    scale: [1, 0.7]
    children:
      - body:
          points: [[0, -12], [-10, 8], [10, 8]]
on: {contact: blows += 1}
script:
  - gravity = vec2(20, 700)
  - go: {loop: [{tween: {paddle.x: 150}, in: 0.6}, {tween: {paddle.x: 50}, in: 0.6}]}
  - go:
      each_tick:
        - bob.apply_force(vec2(0, -50))
        - spawn: Ball
          with:
            x: random(60, 200)
            velocity_y: 400
          as: ball
        - ball.remove() if tick % 4 != 0
        - zone.nearest(Ball).remove() if tick % 14 == 1 and zone.nearest(Ball) != wheel
        - level.set_tile(vec2(3, 1), '.' if tick % 28 == 1 else '#') if tick % 14 == 1
  - wait: 0.7
  - save_state: sample
  - wait: 0
  - print: ${sleeper.is_asleep()} ${blows} ${round(bob.position)} ${len(zone.contacts())}
  - wait: 1
  - print: ${blows} ${round(bob.position)} ${wheel.rotation:.2f}
  - quit()
