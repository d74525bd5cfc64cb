# An await hears an action on its own node.
# ticks: 200
# out: 7
phame: 1
input: {jump: [pad_a]}
stage:
  - script:
      - await: jump
      - print: ${tick}
script: [wait: 0.1, press: pad_a]
