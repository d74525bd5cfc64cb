# return runs the defers of all the blocks that it leaves, innermost first.
# ticks: 200
# out: third one
# out: second one
# out: first one
phame: 1
script:
  - defer: {print: first one}
  - loop:
      - defer: {print: second one}
      - [defer: {print: third one}, return]
