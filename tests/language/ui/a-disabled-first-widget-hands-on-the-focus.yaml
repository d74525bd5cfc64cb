# At the start, when its menu is shown, and when one of a menu that was all disabled works again.
# ticks: 90
# out: fresh
# out: sell
# out: leave
phame: 1
prefabs:
  Key: {type: button, on: {click: {print: '${name}'}}}
functions:
  push(): [{wait: 0.05}, {press: pad_a}, {wait: 0.05}]
stage:
  - type: column
    id: title
    children: [{type: Key, id: resume, focused: true, enabled: false}, {type: Key, id: fresh}, {type: Key, id: options}]
  - type: column
    id: shop
    visible: false
    children: [{type: Key, id: buy, focused: true, visible: false}, {type: Key, id: sell}, {type: Key, id: leave}]
script:
  - push()
  - title.visible = false
  - shop.visible = true
  - push()
  - sell.enabled = false
  - leave.enabled = false
  - push()
  - leave.enabled = true
  - push()
