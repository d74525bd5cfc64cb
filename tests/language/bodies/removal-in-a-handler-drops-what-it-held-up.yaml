# ticks: 600
# out: lost prop
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Floor
  - type: Crate
    id: prop
    y: 480
    on:
      contact: {if: event.other == shot, then: [remove(), shot.remove()]}
  - {type: Crate, id: top, y: 440, on: {contact_end: {print: 'lost ${event.other.name}'}}}
  - {type: Ball, id: shot, position: [-300, 480], body: {gravity_scale: 0, density: 0.001}}
script:
  - until: top.is_asleep()
  - shot.velocity_x = 500
  - wait: 2
  - expect: near(top.y, 480)
  - print: done
  - quit()
