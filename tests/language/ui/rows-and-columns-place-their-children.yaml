# Children go end to end by their boxes, whatever their origin. Hidden and anchored ones take no room.
# ticks: 2
# out: [64, 44] [5, 12] [49, 22] [3, 3]
# out: [30, 60] [20, 0] [0, 10] [10, 40]
phame: 1
stage:
  - type: row
    id: across
    gap: 4
    padding: [5, 2]
    align: center
    children:
      - {type: quad, id: a, size: [30, 20]}
      - {type: quad, size: 100, visible: false}
      - {type: quad, id: b, size: [20, 40], origin: 0.5}
      - {type: quad, id: badge, size: 100, anchor: 1, position: 3}
  - type: column
    id: down
    align: right
    children:
      - {type: quad, id: c, size: 10}
      - {type: quad, id: d, size: 30}
      - {id: e, children: [{type: quad, size: 20}]}
script:
  - wait: 0
  - print: ${across.size} ${a.position} ${b.position} ${badge.position}
  - print: ${down.size} ${c.position} ${d.position} ${e.position}
