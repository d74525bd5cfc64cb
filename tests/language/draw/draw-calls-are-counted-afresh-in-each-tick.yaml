# More than the limit in all, and far fewer in each tick.
# ticks: 110
# out: 110
phame: 1
stage:
  - type: canvas
    draw:
      repeat: 20000
      do: draw_rect(vec2(0, tick), vec2(2, 2), 'red')
script: [{until: tick == 110}, {print: '${tick}'}]
