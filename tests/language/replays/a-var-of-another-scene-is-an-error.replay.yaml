# An until waits for the scene that has the var; any other use of it fails.
# ticks: 100
# out: 2
# status: 1
# kind: 13 bad-operand
# error: 13 coins _shop.yaml
phame: 1
scene: _shop.yaml
script:
  - press: enter
  - until: rats == 0
  - print: ${tick}
  - expect: coins == 0
