# kept cannot hold a node or a task, however deep.
# ticks: 200
# status: 2
# kind: 11 kept-reference
# kind: 12 kept-reference
# kind: 13 kept-reference
phame: 1
records:
  Save: {who as node: none}
kept:
  hero as node: none
  job as task: none
  saves as list of Save: []
