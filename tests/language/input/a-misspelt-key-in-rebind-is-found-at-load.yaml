# status: 2
# error: 7 spaec space
phame: 1
input: {jump: j}
script:
  - wait: 100
  - rebind('jump', ['spaec'])
