# An unknown key is an error at every level.
# ticks: 200
# status: 2
# kind: 11 unknown-key
# error: 11 script
# kind: 13 unknown-key
# error: 13 title
# kind: 16 unknown-key
# error: 16 radius
phame: 1
scirpt: []
window:
  titel: Hello
stage:
  - type: quad
    radius: 3
