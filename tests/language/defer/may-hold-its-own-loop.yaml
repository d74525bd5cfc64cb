# A loop inside a defer may break.
# ticks: 200
# out: 3
phame: 1
script:
  - let n = 0
  - defer:
      - loop: [n += 1, break if n == 3]
      - print: ${n}
