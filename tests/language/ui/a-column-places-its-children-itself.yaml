# ticks: 1
# status: 2
# kind: 13 bad-value
# kind: 14 bad-value
phame: 1
prefabs:
  Badge: {type: quad, anchor: 1}
  Placed: {type: button, x: 5}
stage:
  - type: column
    children:
      - {type: Placed}
      - {type: button, y: 300}
      - {type: button, bind: {x: 10 if focused else 0}}
      - {type: Badge, x: 4}
