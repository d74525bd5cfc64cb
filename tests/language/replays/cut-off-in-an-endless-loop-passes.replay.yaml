# A script that can never end is there to be cut off.
# ticks: 20
phame: 1
scene: _shop.yaml
script:
  - loop: [{wait: 0.1}, {expect: coins == 3}]
