# A coroutine started after cancel_scripts is not cancelled.
# ticks: 200
# out: new plan
phame: 1
stage:
  - id: guard
    script: [wait: 0.5, print: must not run]
script:
  - wait: 0.1
  - guard.cancel_scripts()
  - {go: [wait: 0.5, print: new plan], owner: guard}
