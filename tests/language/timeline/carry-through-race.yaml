# Branches of a race inherit the carry, and the winner hands it back.
# ticks: 200
# out: 72
phame: 1
script:
  - repeat: 5
    do:
      - wait: 0.12
      - race: [{wait: 9}, {wait: 0.12}]
  - print: ${tick}
