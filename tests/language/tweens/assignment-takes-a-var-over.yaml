# Assigning a global or a node's var ends its tween, even with the value that it has.
# ticks: 200
# out: 30.0 31.0
phame: 1
vars: {score: 0}
stage:
  - {id: box, vars: {heat: 0}}
script:
  - go: [wait: 0.5, score = score, box.heat += 1]
  - {tween: {score: 60, box.heat: 60}, in: 1}
  - print: ${score:.1f} ${box.heat:.1f}
