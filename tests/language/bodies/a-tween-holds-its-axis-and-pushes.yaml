# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Floor
  - {type: Crate, id: pusher, y: 400, body: {density: 50, fixed_rotation: true}}
  - {type: Crate, id: pushed, position: [150, 480]}
script:
  - {tween: {pusher.x: 200}, in: 2}
  - expect: pusher.x == 200 and near(pusher.y, 480, 0.5) and pushed.x >= 239
  - print: done
  - quit()
