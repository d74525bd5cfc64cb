# A go belongs to the owner of the coroutine that ran it, not to self.
# ticks: 200
# out: outlives the bell
phame: 1
stage:
  - id: bell
    functions:
      ring(): {go: [wait: 0.5, print: outlives the bell]}
script: [bell.ring(), bell.remove()]
