# ticks: 10
# status: 1
# kind: 11 bad-body
# error: 11 itself
phame: 1
include: [_floor.yaml]
stage:
  - type: Crate
    id: crate
    children:
      - {type: hinge, to: crate}
