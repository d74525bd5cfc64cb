# A condition may read locals, and call a function that changes only its own.
# ticks: 200
# out: 4
phame: 1
functions:
  sum_to(n):
    - let total = 0
    - {repeat: n + 1, as: i, do: total += i}
    - return total
script:
  - let goal = 10
  - until: sum_to(tick) >= goal
  - print: ${tick}
