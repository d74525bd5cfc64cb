# On a click on a button of the display, be it the one beside it, or on nothing.
# ticks: 90
# out: jump
# out: jump
# out: jump
phame: 1
input: {jump: space}
on: {jump: {print: jump}}
stage:
  - {type: row, children: [{type: text_field, id: chat}, {type: button, id: post}]}
  - {type: button, id: atlas, y: 100}
  - {type: quad, id: ground, y: 300, size: 50}
script:
  - for: other
    in: '[atlas as node, post as node, ground as node]'
    do: [{click: chat}, {wait: 0.05}, {expect: chat.focused}, {click: other}, {wait: 0.05}, {press: space}, {wait: 0.05}]
