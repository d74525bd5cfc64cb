# A group asks for each child's size several times, which must not multiply with every level.
# ticks: 1
# out: [120, 120]
phame: 1
prefabs:
  Frame: {type: row, padding: 1}
  Holder: {}
stage: [{type: row, id: top}]
script:
  - let inner as node = top
  - repeat: 60
    do:
      - {spawn: Holder, into: inner, as: holder}
      - {spawn: Frame, into: holder, as: frame}
      - inner = frame
  - wait: 0
  - print: ${top.size}
