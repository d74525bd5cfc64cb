# With the global's place, and the number of other uses.
# status: 2
# kind: 10 ambiguous-name
# error: 10 2 more
# error: 7 declared
phame: 1
vars: {speed: 1}
stage:
  - vars: {speed: 2}
    script: x += speed
  - vars: {speed: 3}
    script: [x += speed, y += speed]
