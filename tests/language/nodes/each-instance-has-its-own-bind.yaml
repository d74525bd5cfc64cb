# Ending one instance's bind leaves the others.
# ticks: 200
# out: Over / HP 1
phame: 1
prefabs:
  Label:
    type: text
    vars: {hp: 3}
    text: HP ${hp}
stage: [{type: Label, id: a}, {type: Label, id: b}]
script:
  - [a.text = 'Over', a.hp = 1, b.hp = 1, wait: 0]
  - print: ${a.text} / ${b.text}
