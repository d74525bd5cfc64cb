# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Floor, id: floor}
  - {type: Crate, id: crate, y: 480}
script:
  - until: crate.is_asleep()
  - crate.position = vec2(300, 100)
  - wait: 2
  - expect: near(crate.x, 300) and near(crate.y, 480) and crate.is_asleep()
  - floor.y += 50
  - wait: 1.5
  - expect: near(crate.y, 530)
  - crate.scale = vec2(0.5, 0.5)
  - wait: 1.5
  - expect: near(crate.y, 540)
  - crate.body.kind = 'static'
  - floor.remove()
  - wait: 0.5
  - expect: near(crate.y, 540)
  - crate.body.kind = 'dynamic'
  - wait: 0.5
  - expect: crate.y > 600
  - print: done
  - quit()
