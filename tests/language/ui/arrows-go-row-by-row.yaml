# However far aside the next row's widget is, and then to the one that is most in line.
# ticks: 90
# out: b c a
# out: aside b a
phame: 1
prefabs:
  Stop: {type: toggle}
functions:
  walk(key as input, steps as number):
    - let seen as list of text = []
    - repeat: steps
      do: [{press: '${key}'}, {wait: 0}, {for: one, in: Stop, do: seen.push(one.name) if one.focused}]
    - print: ${seen.join(' ')}
stage:
  - type: column
    children:
      - {type: row, children: [{type: quad, size: [100, 10]}, {type: Stop, id: a, focused: true}]}
      - {type: row, children: [{type: quad, size: [400, 10]}, {type: Stop, id: b}]}
      - {type: row, children: [{type: Stop, id: aside}, {type: quad, size: [200, 10]}, {type: Stop, id: c}]}
script: ["walk('down', 3)", "walk('up', 3)"]
