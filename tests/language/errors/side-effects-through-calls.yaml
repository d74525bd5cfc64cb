# An until or a bind may not call a function that changes anything, at any depth.
# ticks: 200
# status: 2
# kind: 15 side-effect
# kind: 17 side-effect
phame: 1
vars: {n: 0}
functions:
  bump():
    - n += 1
    - return n
  indirect(): return bump()
stage:
  - bind:
      x: random()
script:
  - until: indirect() > 3
