# Handlers that wait run side by side, each with its own event.
# ticks: 200
# out: 2 at 6
# out: 1 at 12
phame: 1
events:
  ping: {serial: 0, delay: 0}
on:
  ping:
    - wait: event.delay
    - print: ${event.serial} at ${tick}
script:
  - {emit: ping, with: {serial: 1, delay: 0.2}}
  - {emit: ping, with: {serial: 2, delay: 0.1}}
