# YAML is 1.2: on, y, no and null are ordinary words.
# ticks: 200
# out: 4 no yes null
phame: 1
vars: {no: 4}
stage:
  - {type: text, id: a, y: no, text: 'no'}
  - {type: text, id: b, text: yes}
  - {type: text, id: c, text: null}
script:
  print: ${a.y} ${a.text} ${b.text} ${c.text}
