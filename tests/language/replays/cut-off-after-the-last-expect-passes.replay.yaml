# Expects that are passed, or on a way not taken, do not count.
# ticks: 10
phame: 1
scene: _shop.yaml
script:
  - expect: coins == 3
  - if: coins == 3
    then: {all: [{wait: 1}, {expect: coins > 0}]}
    else: {expect: false}
  - print: not reached
