# A tween in a losing branch stops.
# ticks: 200
# out: 30.0
phame: 1
vars: {n: 0}
script:
  - race: [{tween: {n: 60}, in: 1}, {wait: 0.5}]
  - wait: 1
  - print: ${n:.1f}
