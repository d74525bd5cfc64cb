# status: 1
# error: 6 space action
phame: 1
input: {jump: j}
script:
  - rebind('space', ['x'])
