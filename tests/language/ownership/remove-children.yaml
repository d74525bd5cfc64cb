# remove_children takes all descendants off the stage at once and leaves the node.
# ticks: 200
# out: 0 true false false
phame: 1
stage:
  - id: pen
    children:
      - {id: sheep, children: [{id: flea, script: [wait: 0.1, print: must not run]}]}
      - type: quad
script:
  - wait: 0
  - pen.remove_children()
  - print: ${len(pen.children)} ${pen and true} ${sheep and true} ${flea and true}
