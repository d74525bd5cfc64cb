# The right side runs only when it is needed.
# ticks: 200
# out: false true 0
# out: true false 2
phame: 1
vars: {calls: 0}
functions:
  note(result = true):
    - calls += 1
    - return result
script:
  - print: ${false and note()} ${true or note()} ${calls}
  - print: ${true and note()} ${false or note(false)} ${calls}
