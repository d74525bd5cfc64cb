# A waiting function is a whole statement, or the whole right side of let or =.
# ticks: 200
# out: 6 12 18
phame: 1
vars: {latest: 0}
functions:
  pause_for(seconds):
    - wait: seconds
    - return tick
script:
  - let one = pause_for(0.1)
  - latest = pause_for(0.1)
  - pause_for(0.1)
  - print: ${one} ${latest} ${tick}
