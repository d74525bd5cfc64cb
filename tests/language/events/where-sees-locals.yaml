# where reads the waiter's locals beside event.
# ticks: 200
# out: 2
phame: 1
events: {ping: {serial: 0}}
script:
  - go: {repeat: 4, as: i, do: {emit: ping, with: {serial: i}}}
  - let wanted = 2
  - {await: ping, where: event.serial == wanted, as: got}
  - print: ${got.serial}
