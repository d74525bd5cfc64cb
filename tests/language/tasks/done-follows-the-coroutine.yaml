# A task is done once its coroutine has ended; cancelling it then does nothing.
# ticks: 200
# out: false false true 12
phame: 1
script:
  - {go: {wait: 0.15}, as: job}
  - let at_first = job.done
  - wait: 0.1
  - let midway = job.done
  - until: job.done
  - wait: 0.05
  - job.cancel()
  - print: ${at_first} ${midway} ${job.done} ${tick}
