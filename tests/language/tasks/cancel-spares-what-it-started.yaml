# Cancelling a coroutine does not cancel those that it started.
# ticks: 200
# out: grandchild lives
phame: 1
script:
  - go:
      - go: [wait: 0.5, print: grandchild lives]
      - wait: 9
    as: job
  - wait: 0.1
  - job.cancel()
