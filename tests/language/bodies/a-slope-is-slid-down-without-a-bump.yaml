# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: tilemap
    tile_size: 32
    rows: ['a.........', '#a........', '##a.......', '###a.....#', '##########']
    legend: {'#': {solid: true}, a: {slope: [1, 0]}}
    body: {friction: 0}
  - {type: Crate, id: crate, size: 10, position: [13.54, 6.46], rotation: 45deg}
script:
  - while: crate.x < 105
    do:
      - wait: 0
      - expect: near(crate.x - crate.y, 7.07, 0.3) and near(crate.rotation, 45deg, 0.01)
      - expect: near(crate.velocity_x, 490 * time, 1)
  - wait: 0.4
  - expect: crate.x > 140 and crate.x < 288 and crate.y < 128
  - print: done
  - quit()
