# A mapping's own keys win over merged ones, and an alias repeats steps.
# ticks: 200
# out: 5 7 10
# out: twice over
# out: twice over
phame: 1
stage:
  - &brick {type: quad, x: 5, y: 6, size: [10, 10]}
  - {<<: *brick, id: copy, y: 7}
script:
  - print: ${copy.x} ${copy.y} ${copy.width}
  - &say {print: twice over}
  - *say
