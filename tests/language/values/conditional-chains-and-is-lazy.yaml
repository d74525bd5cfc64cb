# Only the chosen side of a conditional is evaluated, and they chain to the right.
# ticks: 200
# out: small 0
phame: 1
vars: {n: 5, items: [1]}
script:
  print: ${'negative' if n < 0 else 'small' if n < 10 else 'large'} ${items[n] if n < len(items) else 0}
