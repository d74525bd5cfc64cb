# A canvas's draw steps cannot wait or change state.
# ticks: 200
# status: 2
# kind: 11 cannot-wait
# kind: 14 side-effect
phame: 1
vars: {n: 0}
stage:
  - type: canvas
    draw:
      - wait: 1
  - type: canvas
    draw:
      - n += 1
