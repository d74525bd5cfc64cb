# A key that holds the wrong kind of YAML is an error.
# ticks: 200
# status: 2
# kind: 7 wrong-shape
# kind: 8 wrong-shape
phame: 1
vars: [1, 2]
stage: 3
