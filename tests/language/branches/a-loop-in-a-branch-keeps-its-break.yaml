# break in a branch's own loop leaves only that loop.
# ticks: 200
# out: sibling ends 12
phame: 1
script:
  all:
    - loop: [wait: 0.1, break]
    - - wait: 0.2
      - print: sibling ends ${tick}
