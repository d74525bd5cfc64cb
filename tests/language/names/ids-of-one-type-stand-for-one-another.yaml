# A node with no members of its own has just its type, so a variable that holds it can hold another.
# ticks: 1
# out: 2 [left, right] right
phame: 1
prefabs:
  Enemy: {vars: {hp: 1}}
vars: {target: grunt}
stage:
  - {type: Enemy, id: grunt}
  - {type: Enemy, id: brute, hp: 2}
  - {type: quad, id: right}
  - type: quad
    id: left
    script:
      - target = brute
      - let walls = [self]
      - walls.push(right)
      - let wall = self
      - wall = right
      - print: ${target.hp} ${walls} ${wall}
