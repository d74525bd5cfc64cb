# A key that goes down and up within a tick is still pressed in it.
# ticks: 200
# out: true false
phame: 1
script:
  - hold: space
  - release: space
  - wait: 0
  - print: ${pressed('space')} ${held('space')}
