# Nodes may lie nearly a thousand deep.
# ticks: 200
# out: 990
phame: 1
prefabs:
  Link: {x: 1}
script:
  - {spawn: Link, as: top}
  - let last = top
  - repeat: 989
    do: [{spawn: Link, into: last, as: made}, last = made]
  - print: ${last.to_stage(vec2(0, 0)).x}
  - top.remove()
