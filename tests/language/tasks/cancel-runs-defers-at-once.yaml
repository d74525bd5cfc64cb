# A cancelled task's defers finish before the next step, and only once.
# ticks: 200
# out: cleans up
# out: after true
phame: 1
script:
  - go: [defer: {print: cleans up}, wait: 0.5, print: must not run]
    as: job
  - wait: 0.1
  - job.cancel()
  - job.cancel()
  - print: after ${job.done}
