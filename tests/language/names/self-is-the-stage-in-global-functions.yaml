# A global function's self is the stage, whoever calls it.
# ticks: 200
# out: 800 true
phame: 1
functions:
  report():
    print: ${width} ${self == stage}
stage:
  - {type: quad, width: 10, script: report()}
