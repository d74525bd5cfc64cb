# A node's own vars and functions are reached through its id, at any depth.
# ticks: 200
# out: 5
phame: 1
stage:
  - children:
      - id: chest
        vars: {gold: 2}
        functions:
          add(n): gold += n
script:
  - chest.add(3)
  - print: ${chest.gold}
