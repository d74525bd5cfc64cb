# The rest of the tick is played, and the defers run, before the next scene.
# ticks: 20
# args: --print tick
# out: same coroutine goes on
# out: later phase runs
# out: cleans up
# out: next coins 1 best 0 scale 1 paused false
# out: 20
phame: 1
script:
  - go: [defer: {print: cleans up}, until: tick == 6, print: later phase runs, wait: 0, print: must not run]
  - wait: 0.1
  - goto: _next.yaml
  - print: same coroutine goes on
