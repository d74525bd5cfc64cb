# The played file must state its format.
# ticks: 200
# status: 2
# kind: 6 bad-version
# error: 6 phame
vars: {n: 1}
