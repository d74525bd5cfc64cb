# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: camera
    zoom: 3
    angle: 1
    position: [70, 30]
    children:
      - type: Floor
      - position: [100, 50]
        rotation: 90deg
        scale: 2
        children: [{type: Crate, id: turned}]
      - {position: [400, 50], scale: [-1, 1], children: [{type: Ball, id: mirrored, spin: 10}]}
      - {position: [-400, 50], scale: [3, 0.5], children: [{type: Crate, id: squashed}]}
script:
  - wait: 0.2
  - expect: turned.velocity_x > 90 and near(turned.velocity_y, 0)
  - wait: 2
  - expect: distance(turned.to_stage(vec2(0, 0)), vec2(100, 460)) < 0.3 and turned.is_asleep()
  - expect: mirrored.x > 20 and near(mirrored.y, 440)
  - expect: near(squashed.to_stage(vec2(0, 0)).y, 490) and squashed.is_asleep()
  - print: done
  - quit()
