# ticks: 900
# out: done
phame: 1
stage: [{type: tilemap, y: 100, rows: ['###'], legend: {'#': {solid: true}}}]
script:
  - expect: cast_ray([8, 0], [8, 200]).point == vec2(8, 100)
  - print: done
  - quit()
