# A file that is a list is not a scene.
# ticks: 200
# status: 2
# kind: 5 wrong-shape
- type: quad
