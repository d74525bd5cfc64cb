# The stage's only properties are width and height.
# ticks: 200
# status: 2
# kind: 8 unknown-name
# kind: 9 unknown-member
phame: 1
script:
  - x = 1
  - self.alpha = 0
