# A local, and a name from as, is gone after its block.
# ticks: 200
# status: 2
# kind: 12 unknown-name
# error: 12 inner
# kind: 13 unknown-name
# error: 13 job
phame: 1
script:
  - - let inner = 1
    - {go: {wait: 1}, as: job}
  - inner += 1
  - job.cancel()
