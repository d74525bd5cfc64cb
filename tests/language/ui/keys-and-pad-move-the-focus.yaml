# By direction on the screen and round again, past what is disabled; Tab goes in the order of the file.
# ticks: 60
# out: a c d a d a c b a b c d a d
phame: 1
vars: {seen as list of text: []}
prefabs:
  Key: {type: button, size: 50, on: {click: seen.push(name)}}
functions:
  tap(key as input): [{press: '${key}'}, {press: pad_a}, {wait: 0}, {wait: 0}]
stage:
  - type: column
    children:
      - {type: row, children: [{type: Key, id: a, focused: true}, {type: Key, id: b}]}
      - {type: Key, enabled: false}
      - {type: row, children: [{type: Key, id: c}, {type: Key, id: d}]}
script:
  - tap('f1')
  - tap('down')
  - tap('pad_right')
  - a.focused = true
  - expect: not d.focused
  - tap('f1')
  - d.focused = true
  - tap('f1')
  - a.focused = true
  - tap('f1')
  - tap('pad_stick_up')
  - b.focused = true
  - tap('f1')
  - tap('right')
  - {repeat: 4, do: tap('tab')}
  - hold: left_shift
  - tap('tab')
  - print: ${seen.join(' ')}
