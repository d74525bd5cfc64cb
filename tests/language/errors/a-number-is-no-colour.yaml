# The hints give the colour that was meant.
# status: 2
# error: 8 '#4d4d4d'
# error: 9 '#ff8800'
# error: 10 rgb(n,
phame: 1
stage:
  - {type: scene3d, ambient: 0.3}
  - {type: quad, color: 0xff8800}
  - {type: quad, script: color = 0.5}
