# Of two branches due in one phase, the loser never resumes.
# ticks: 200
# out: first ends
# out: 0
phame: 1
script:
  - race:
      - [wait: 0.1, print: first ends]
      - [wait: 0.1, print: must not run]
    as: winner
  - print: ${winner}
