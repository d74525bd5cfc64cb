# If from leaves the stage, the wait ends with no target.
# ticks: 200
# out: true at 6
phame: 1
events: {hit: {}}
stage:
  - {id: holder, children: [{id: box}]}
script:
  - go: [wait: 0.1, holder.remove()]
  - {await: hit, from: box, as: blow}
  - print: ${blow.target == none} at ${tick}
