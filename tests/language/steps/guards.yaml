# Assignments, calls and return take a guard; a conditional expression is not one.
# ticks: 200
# out: 1 [2] 8
phame: 1
functions:
  pick_one(n):
    - return 7 if n > 5
    - return 8 if n > 0 else 9
script:
  - let n = 0
  - let items = [2]
  - n += 1 if true
  - n += 10 if false
  - items.push(3) if n > 1
  - print: ${n} ${items} ${pick_one(n)}
