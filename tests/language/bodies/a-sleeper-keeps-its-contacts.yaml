# ticks: 600
# out: 1 0 floor
# out: done
phame: 1
include: [_floor.yaml]
vars: {began: 0, ended: 0}
stage:
  - {type: Floor, id: floor}
  - {type: Crate, id: crate, y: 480, on: {contact: began += 1, contact_end: ended += 1}}
script:
  - until: crate.is_asleep()
  - wait: 0.2
  - crate.velocity_x = 100
  - wait: 1.5
  - expect: crate.x > 5
  - print: ${began} ${ended} ${crate.contacts()[0].name}
  - print: done
  - quit()
