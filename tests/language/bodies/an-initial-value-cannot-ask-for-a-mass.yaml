# ticks: 1
# status: 1
# kind: 9 read-before-initialised
phame: 1
stage:
  - type: circle
    radius: 4
    body: {}
    vars: {weight: body_mass()}
