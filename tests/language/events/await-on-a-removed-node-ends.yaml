# Awaiting a node that has already left does not wait for ever.
# ticks: 200
# out: true
phame: 1
events: {hit: {}}
stage:
  - id: box
script:
  - box.remove()
  - {await: hit, from: box, as: blow}
  - print: ${blow.target == none}
