# An expression or a text may go over several lines.
# ticks: 200
# out: 6
# out: one 6
# out: two
phame: 1
script:
  - let total = 1 +
      2 +
      3
  - print: ${total}
  - print: |-
      one ${total}
      two
