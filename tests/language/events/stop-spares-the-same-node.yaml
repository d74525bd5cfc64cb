# A waiter's stop keeps the event from the next node, not from this node's handler.
# ticks: 200
# out: handler hears it
phame: 1
events: {hit: {}}
stage:
  - id: box
    on: {hit: {print: handler hears it}}
    script: [{await: hit, as: blow}, blow.stop()]
on: {hit: {print: must not run}}
script: [wait: 0, {emit: hit, to: box}]
