# A tick may hold 10 to the 8th loop passes.
# ticks: 0
# out: 100000000
phame: 1
script:
  - let n = 0
  - {repeat: 100000000, do: n += 1}
  - print: ${n}
