# A misspelt key in a binding or a step is an error.
# ticks: 200
# status: 2
# kind: 10 bad-value
# error: 10 space
# kind: 12 bad-value
# error: 12 escape
phame: 1
input:
  jump: [spcae]
script:
  - press: escpae
