# A call in an expect gets its arguments, whatever it takes to work them out.
# ticks: 1
# out: done
phame: 1
vars: {a: 1, b: 2}
functions:
  digits(p, q, r = 7): return p * 100 + q * 10 + r
stage:
  - id: box
    x: 5
    functions:
      beyond(p): return p + x
script:
  - expect: digits(a, b) == 127
  - expect: digits(a + b, b * b, r = a - a) == 340 and box.beyond(a) == 6
  - expect: digits(a if a < b else b, box.beyond(box.x - b)) == 187
  - print: done
