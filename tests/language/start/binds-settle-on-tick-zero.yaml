# Tick 0 runs the scripts and then phase 6, and nothing moves.
# ticks: 0
# args: --print box.x --print box.y
# out: 5
# out: 0
phame: 1
vars: {n: 1}
stage:
  - {id: box, bind: {x: n}, velocity_y: 60}
script: n = 5
