# status: 1
# kind: 6 bad-operand
phame: 1
scene: _shop.yaml
script:
  - screenshot: ../elsewhere
