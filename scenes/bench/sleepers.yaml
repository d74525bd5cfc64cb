# Coroutines that are asleep nearly all the time.
phame: 1
include: _common.yaml
vars: {n: 1000, counter: 0}
functions:
  check(): return counter
script:
  repeat: n
  as: i
  do:
    go:
      loop:
        - wait: (30 + i % 120) / 60
        - counter += 1
