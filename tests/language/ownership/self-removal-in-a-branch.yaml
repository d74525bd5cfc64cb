# A branch that removes its own node runs on to its wait, and then all of the coroutine is cancelled.
# ticks: 200
# out: runs on
# out: cleans up
phame: 1
stage:
  - script:
      - defer: {print: cleans up}
      - all:
          - [wait: 0.1, remove(), print: runs on, wait: 0, print: must not run]
          - [wait: 0.1, print: must not run]
