# as gives none on a mismatch, works on built-in types, and keeps none.
# ticks: 200
# out: 3 true 8 true true
phame: 1
prefabs:
  Enemy: {type: quad, vars: {hp: 3}}
stage:
  - id: holder
    children:
      - type: Enemy
      - {type: circle, radius: 8}
script:
  - let a = holder.children[0]
  - let b = holder.children[1]
  - let c as node = none
  - print: ${(a as Enemy).hp} ${b as Enemy == none} ${(b as circle).radius} ${a as quad != none} ${c as Enemy == none}
