# A task cancelled while it is still queued never runs.
# ticks: 200
# out: true
phame: 1
script:
  - {go: {print: must not run}, as: job}
  - job.cancel()
  - wait: 0
  - print: ${job.done}
