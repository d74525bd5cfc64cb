# Locals and calls of branches that wait side by side do not mix.
# ticks: 200
# out: 1 10
# out: 2 20
phame: 1
functions:
  later(value, seconds):
    - wait: seconds
    - return value * 10
script:
  all:
    - - let mine = 2
      - let got = later(mine, 0.2)
      - print: ${mine} ${got}
    - - let mine = 1
      - let got = later(mine, 0.1)
      - print: ${mine} ${got}
