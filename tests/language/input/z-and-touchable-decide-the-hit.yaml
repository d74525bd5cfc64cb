# The node drawn on top takes the click, unless it is not touchable.
# ticks: 200
# out: raised one
phame: 1
stage:
  - {type: quad, size: 50, z: 1, on: {click: {print: raised one}}}
  - {type: quad, size: 50, on: {click: {print: must not run}}}
  - {type: quad, size: 50, z: 2, touchable: false, on: {click: {print: must not run}}}
script: {click: [10, 10]}
