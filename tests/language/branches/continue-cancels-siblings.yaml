# continue in a branch cancels the others and starts the next pass.
# ticks: 200
# out: 12
phame: 1
script:
  - repeat: 2
    do:
      - all: [[wait: 0.5, print: must not run], [wait: 0.1, continue]]
      - print: must not run
  - print: ${tick}
