# A looping await does not hear one event twice; waiters go in the order they began.
# ticks: 200
# out: first hears it
# out: second hears it
phame: 1
events: {ping: {}}
script:
  - go: {loop: [await: ping, print: first hears it]}
  - go: {loop: [await: ping, print: second hears it]}
  - wait: 0
  - emit: ping
