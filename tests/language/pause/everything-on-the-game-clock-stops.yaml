# Tweens, each_tick, until and timeouts stand still while paused; tick does not.
# ticks: 200
# out: 30 passes 10 n 10.0
# out: until 31
# out: timeout 35
phame: 1
vars: {passes: 0, n: 0}
stage:
  - clock: real
    script:
      - until: tick == 10
      - paused = true
      - until: tick == 30
      - print: ${tick} passes ${passes} n ${n:.1f}
      - paused = false
script:
  - go: {loop: [wait: 0, passes += 1]}
  - go: {tween: {n: 60}, in: 1}
  - go:
      - until: tick >= 15
      - print: until ${tick}
  - {timeout: 0.25, do: {wait: 9}}
  - print: timeout ${tick}
