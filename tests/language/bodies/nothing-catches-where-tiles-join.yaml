# ticks: 600
# out: 1 0
# out: done
phame: 1
include: [_floor.yaml]
vars: {began: 0, ended: 0}
stage:
  - type: tilemap
    y: 100
    rows: ['##################################################']
    legend: {'#': {solid: true}}
    body: {friction: 0}
  - {type: Crate, id: crate, position: [30, 80], velocity_x: 150, on: {contact: began += 1, contact_end: ended += 1}}
  - {type: Ball, id: ball, position: [90, 90], velocity_x: 160}
script:
  - repeat: 240
    do:
      - wait: 0
      - expect: near(crate.velocity_x, 150) and near(crate.y, 80) and near(crate.rotation, 0, 0.01)
      - expect: near(ball.velocity_x, 160) and near(ball.y, 90)
  - print: ${began} ${ended}
  - print: done
  - quit()
