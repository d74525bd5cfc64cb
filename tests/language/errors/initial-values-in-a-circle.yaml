# A var and a property cannot each wait for the other.
# ticks: 200
# status: 2
# kind: 7 circular-definition
phame: 1
stage:
  - {vars: {reach: x + 1}, x: reach}
