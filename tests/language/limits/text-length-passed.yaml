# A text that doubles without end is stopped.
# ticks: 200
# status: 1
# kind: 8 run-limit
phame: 1
script:
  - let word = 'ab'
  - loop: word += word
