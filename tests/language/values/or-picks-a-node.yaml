# or on two nodes gives the first that is true; with anything else it is a bool.
# ticks: 200
# out: 1 2 true true false true
phame: 1
prefabs:
  Box: {}
stage:
  - {type: Box, id: a, x: 1}
  - {type: Box, id: b, x: 2}
script:
  - let missing as Box = none
  - print: ${(a or b).x} ${(missing or b).x} ${a and b} ${a or false} ${a and missing} ${not missing}
