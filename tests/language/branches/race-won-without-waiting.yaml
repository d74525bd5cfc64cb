# A branch that ends at once wins; earlier ones are cancelled and later ones never start.
# ticks: 200
# out: first cleans up
# out: winner 1 at 0
phame: 1
script:
  - race:
      - [defer: {print: first cleans up}, wait: 1]
      - let nothing = 0
      - print: must not run
    as: winner
  - print: winner ${winner} at ${tick}
