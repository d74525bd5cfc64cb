# ticks: 3
# pixel: 8 8 ff0000
# args: --render
phame: 1
window: {size: [64, 64]}
kept: {first_time: true}
filters: [{type: color_matrix, id: negative, invert: 1 if first_time else 0}]
stage: [{type: quad, size: 16, color: red}]
script:
  - wait: 0
  - if: first_time
    then: [first_time = false, restart()]
