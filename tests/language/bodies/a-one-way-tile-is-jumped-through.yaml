# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: tilemap, position: [0, 300], rows: ['----'], legend: {'-': {one_way: true}}}
  - {type: Crate, id: high, position: [20, 400], velocity_y: -600}
  - {type: Ball, id: low, position: [54, 400], velocity_y: -460}
script:
  - wait: 2
  - expect: near(high.y, 280) and low.y > 600
  - print: done
  - quit()
