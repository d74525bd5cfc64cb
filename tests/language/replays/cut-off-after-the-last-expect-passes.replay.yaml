# Expects that are passed, or on a way not taken, do not count.
phame: 1
scene: _shop.yaml
script:
  - go: [{wait: 0.25}, {press: q}]
  - expect: coins == 3
  - if: coins == 3
    then: {all: [{wait: 1}, {expect: coins > 0}]}
    else: {expect: false}
  - print: not reached
