# While paused, binds are evaluated and emitted events reach game-clock nodes.
# ticks: 200
# out: heard at 6
# out: bound 5
phame: 1
events: {ping: {}}
stage:
  - id: box
    bind: {x: tick}
    on:
      ping:
        print: heard at ${tick}
  - clock: real
    script:
      - paused = true
      - wait: 0.1
      - {emit: ping, to: box}
      - go:
          print: bound ${box.x}
