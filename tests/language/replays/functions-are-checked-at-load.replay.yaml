# Even those that are never called, or only within an expression, in a replay of several scenes.
# status: 2
# kind: 9 unknown-name
# kind: 10 unknown-name
phame: 1
scene: _shop.yaml
functions:
  early(): return late() + 1
  late(): return nothing_here
  unused(): nor_here = 1
script:
  - goto: _den.yaml
  - print: ${early()}
