# Short waits take a tick each, and leave no more than one tick of carry.
# ticks: 200
# out: 10 15
phame: 1
script:
  - {repeat: 10, do: {wait: 0.001}}
  - let before = tick
  - wait: 0.1
  - print: ${before} ${tick}
