# ticks: 600
# out: [0, 980] 0
# out: [0, 980] 0
phame: 1
include: [_floor.yaml]
kept: {again: true}
stage: [{type: Floor}, {type: Crate, id: crate, y: 480, on: {contact_end: {print: never}}}]
script:
  - print: ${gravity} ${len(crate.contacts())}
  - gravity = vec2(0, 100)
  - wait: 0.2
  - if: again
    then: [again = false, restart()]
