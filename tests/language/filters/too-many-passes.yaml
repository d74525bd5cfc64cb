# status: 1
# ticks: 1
# args: --render
# kind: 10 run-limit
# error: 10 passes
phame: 1
stage:
  - type: quad
    size: 4
    filters: [{type: shader, passes: 1e9, glsl: _paint.glsl}]
