# Events and their fields are checked at load, and event exists only in handlers.
# ticks: 200
# status: 2
# kind: 15 unknown-name
# error: 15 hit
# kind: 17 unknown-name
# error: 17 hit
# kind: 18 unknown-key
# error: 18 damage
# kind: 19 unknown-name
# error: 19 event
phame: 1
events: {hit: {damage: 1}}
on:
  hti: {wait: 1}
script:
  - emit: hitt
  - {emit: hit, with: {damgae: 2}}
  - wait: event.damage
