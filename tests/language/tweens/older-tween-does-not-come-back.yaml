# A place stays with the newer tween after that has ended.
# ticks: 200
# out: 5 at 60
phame: 1
vars: {n: 0}
script:
  - go: [wait: 0.1, {tween: {n: 5}, in: 0.1}]
  - {tween: {n: 100}, in: 1}
  - print: ${n} at ${tick}
