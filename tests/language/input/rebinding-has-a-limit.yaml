# status: 1
# error: 6 changes of bindings
phame: 1
input: {jump: j}
script:
  loop: rebind('jump', ['k'])
