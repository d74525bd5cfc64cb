# An all whose branches do not wait goes straight on, before anything queued.
# ticks: 200
# out: 12 at 0
# out: queued runs
phame: 1
script:
  - let n = 1
  - go: {print: queued runs}
  - all: [n *= 10, n += 2]
  - print: ${n} at ${tick}
