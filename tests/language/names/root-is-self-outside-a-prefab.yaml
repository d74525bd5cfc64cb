# Outside a prefab, root is the node itself.
# ticks: 200
# out: true 3
phame: 1
stage:
  - children:
      - x: 3
        script:
          print: ${root == self} ${root.x}
