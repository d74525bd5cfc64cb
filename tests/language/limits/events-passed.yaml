# A handler that emits its own event is stopped.
# ticks: 200
# status: 1
# kind: 9 run-limit
# error: 9 events
phame: 1
events: {ping: {}}
on:
  ping: {emit: ping}
script: {emit: ping}
