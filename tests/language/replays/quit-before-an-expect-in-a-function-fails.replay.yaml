# An expect is ahead though it stands in a function that is yet to be called.
# status: 1
# kind: 8 expect-failed
phame: 1
scene: _shop.yaml
functions:
  leave(): [{press: q}, {wait: 1}]
  judge(): {expect: coins == 3}
script: [leave(), judge()]
