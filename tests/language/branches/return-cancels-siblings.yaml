# return in a branch cancels the others and gives the function's result.
# ticks: 200
# out: sibling cleans up
# out: function cleans up
# out: 7 at 6
phame: 1
functions:
  choose():
    - defer: {print: function cleans up}
    - race:
        - [defer: {print: sibling cleans up}, wait: 0.5]
        - [wait: 0.1, return 7]
    - return 0
script:
  - let n = choose()
  - print: ${n} at ${tick}
