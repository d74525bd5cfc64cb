# break in a branch cancels the others and leaves the loop.
# ticks: 200
# out: sibling cleans up
# out: left at 6
phame: 1
script:
  - loop:
      - all:
          - [defer: {print: sibling cleans up}, wait: 0.5, print: must not run]
          - [wait: 0.1, break]
      - print: must not run
  - print: left at ${tick}
