# What goes into a record's own list or map is the record as it was.
# ticks: 1
# out: 1 2 0
# out: 1 0
phame: 1
records:
  Tree: {value: 0, kids as list of Tree: [], named as map of Tree: {}}
script:
  - let tree = Tree(1, [Tree(2)])
  - tree.kids[0] = tree
  - print: ${tree.kids[0].value} ${tree.kids[0].kids[0].value} ${len(tree.kids[0].kids[0].kids)}
  - tree.named['me'] = tree
  - print: ${len(tree.named)} ${len(tree.named['me'].named)}
