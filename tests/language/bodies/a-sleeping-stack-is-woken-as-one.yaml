# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Floor
  - {type: Crate, id: low, y: 480}
  - {type: Crate, id: high, y: 440}
  - {type: Crate, id: apart, position: [50, 480]}
  - {type: Ball, id: shot, position: [-300, 480], body: {gravity_scale: 0}}
script:
  - until: high.is_asleep() and apart.is_asleep()
  - let before = apart.position
  - shot.velocity_x = 300
  - {await: contact, from: shot}
  - expect: not low.is_asleep() and not high.is_asleep()
  - expect: apart.is_asleep() and apart.position == before
  - print: done
  - quit()
