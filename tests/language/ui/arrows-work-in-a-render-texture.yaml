# ticks: 90
# out: b a
# out: b a
phame: 1
prefabs:
  Stop: {type: button}
functions:
  walk(key as input, steps as number):
    - let seen as list of text = []
    - repeat: steps
      do: [{press: '${key}'}, {wait: 0}, {for: one, in: Stop, do: seen.push(one.name) if one.focused}]
    - print: ${seen.join(' ')}
stage:
  - type: render_texture
    size: [300, 200]
    children: [{type: column, children: [{type: Stop, id: a, focused: true}, {type: Stop, id: b}]}]
  - {type: Stop, id: outside, y: 400}
script: ["walk('down', 2)", "walk('tab', 2)"]
