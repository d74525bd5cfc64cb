# A tween that starts with a carry is that far along.
# ticks: 200
# out: 7.8
phame: 1
vars: {n: 0}
script:
  - go:
      - wait: 0.25
      - print: ${n:.1f}
  - wait: 0.12
  - {tween: {n: 60}, in: 1}
