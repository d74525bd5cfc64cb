# A game that quits leaves the rest of the replay untested, which is no pass.
# status: 1
# kind: 10 expect-failed
# error: 10 quit
phame: 1
scene: _shop.yaml
script:
  - press: q
  - wait: 1
  - expect: coins == 3
