# Outside a prefab a child does not see its parent's vars.
# ticks: 200
# status: 2
# kind: 10 unknown-name
# error: 10 hp
phame: 1
stage:
  - vars: {hp: 3}
    children:
      - script: hp -= 1
