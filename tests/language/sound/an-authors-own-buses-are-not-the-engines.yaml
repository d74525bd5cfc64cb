# ticks: 0
# out: 3
phame: 1
vars: {buses: {red: 3}}
script:
  print: ${buses.red}
