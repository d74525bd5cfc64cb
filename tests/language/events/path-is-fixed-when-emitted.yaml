# An event follows the parents that its target had when it was emitted.
# ticks: 200
# out: old parent
phame: 1
events: {hit: {}}
stage:
  - on: {hit: {print: old parent}}
    children: [{id: box}]
  - id: other
    on: {hit: {print: must not run}}
script:
  - {emit: hit, to: box}
  - box.reparent(other)
