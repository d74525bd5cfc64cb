# A script that can never end is there to be cut off.
phame: 1
scene: _shop.yaml
script:
  - go: [{wait: 0.25}, {press: q}]
  - loop: [{wait: 0.1}, {expect: coins == 3}]
