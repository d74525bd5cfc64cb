# An expression that starts with a quote or bracket must itself be quoted.
# ticks: 200
# status: 2
# kind: 9 yaml-needs-quotes
# kind: 10 yaml-needs-quotes
phame: 1
vars: {side: 'left'}
script:
  - expect: 'left' == side
  - print: [INFO] started
