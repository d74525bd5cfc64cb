# print writes one line, even an empty one.
# ticks: 200
# out: above it
# out:
# out: 42
phame: 1
script:
  - print: above it
  - print: ''
  - print: 42
