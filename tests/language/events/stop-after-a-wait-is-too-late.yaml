# Once a handler has waited, the event has moved on, and stop affects no other.
# ticks: 200
# out: stage hears 0
# out: stage hears 6
phame: 1
events: {hit: {}}
stage:
  - id: box
    on:
      hit: [wait: 0.1, event.stop()]
on:
  hit:
    print: stage hears ${tick}
script:
  - {emit: hit, to: box}
  - wait: 0.1
  - {emit: hit, to: box}
