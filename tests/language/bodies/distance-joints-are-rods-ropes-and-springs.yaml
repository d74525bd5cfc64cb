# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Ball, id: bob, position: [200, 100], children: [{type: distance_joint, to_point: [100, 100]}]}
  - {type: Ball, id: hook, position: [400, 100], body: {kind: static}}
  - type: Ball
    id: slack
    position: [400, 130]
    children: [{type: distance_joint, to: hook, length: 80, rope: true}]
  - type: Ball
    id: sprung
    position: [600, 150]
    children: [{type: distance_joint, to_point: [600, 100], frequency: 1, damping: 1}]
script:
  - wait: 0.1
  - expect: near(slack.velocity_y, 98)
  - wait: 3
  - expect: near(distance(bob.position, vec2(100, 100)), 100, 0.5) and near(slack.y, 180, 0.5)
  - expect: near(sprung.y, 150 + 980 / (2 * pi) ** 2, 0.5) and slack.is_asleep()
  - hook.y -= 10
  - wait: 0.5
  - expect: near(slack.y, 170, 0.5)
  - hook.remove()
  - wait: 1
  - expect: slack.y > 500
  - print: done
  - quit()
