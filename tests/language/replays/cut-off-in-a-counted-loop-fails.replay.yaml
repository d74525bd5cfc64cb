# Passes of a loop that are still to come count.
# status: 1
# kind: 8 expect-failed
phame: 1
scene: _shop.yaml
script:
  - go: [{wait: 0.25}, {press: q}]
  - {repeat: 9, do: [{expect: coins == 3}, {wait: 0.1}]}
