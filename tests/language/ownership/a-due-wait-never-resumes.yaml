# A coroutine due later in the same phase is cancelled all the same.
# ticks: 200
# out: removed it
phame: 1
stage:
  - script: [wait: 0.1, victim.remove(), print: removed it]
  - id: victim
    script: [wait: 0.1, print: must not run]
