# Within a phase the order is that in which the waits began, not their exact ends.
# ticks: 200
# out: begun at 0
# out: begun at 0 too
# out: begun at 6
phame: 1
script:
  - go: [wait: 0.1, wait: 0.39, print: begun at 6]
  - go: [{tween: {n: 1}, in: 0.5}, print: begun at 0]
  - go: [wait: 0.495, print: begun at 0 too]
vars: {n: 0}
