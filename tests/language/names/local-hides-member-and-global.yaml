# A local wins over a member and a global, which self and stage still reach.
# ticks: 200
# out: 1 2 3 4
phame: 1
vars: {coins: 4}
stage:
  - x: 2
    script:
      - let x = 1
      - let coins = 3
      - print: ${x} ${self.x} ${coins} ${stage.coins}
