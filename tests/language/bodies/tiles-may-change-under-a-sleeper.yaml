# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: tilemap
    id: map
    position: [64, 100]
    scale: [-2, 2]
    rows: ['.#.', '...', '###']
    legend: {'#': {solid: true}}
  - {type: Ball, id: ball, position: [16, 50]}
script:
  - until: ball.is_asleep()
  - expect: near(ball.y, 90)
  - map.set_tile(vec2(1, 0), '.')
  - wait: 1.5
  - expect: near(ball.y, 154) and ball.is_asleep()
  - map.rows = '...'
  - wait: 0.5
  - expect: ball.y > 200
  - print: done
  - quit()
