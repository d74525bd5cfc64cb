# Nodes more than a thousand deep are an error.
# ticks: 200
# status: 1
# kind: 13 run-limit
# error: 13 levels
phame: 1
prefabs:
  Link: {}
script:
  - {spawn: Link, as: top}
  - let last = top
  - repeat: 1010
    do: [{spawn: Link, into: last, as: made}, last = made]
