# ticks: 5
# out: 1 1
# out: 2 1
phame: 1
saved: {runs: 0}
vars: {fresh: 0}
script:
  - runs += 1
  - fresh += 1
  - print: ${runs} ${fresh}
  - restart() if runs < 2
