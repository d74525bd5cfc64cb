# A list too long to hold is refused before it is made.
# ticks: 200
# status: 1
# kind: 7 run-limit
phame: 1
script:
  - let items = filled(10 ** 12, 0)
