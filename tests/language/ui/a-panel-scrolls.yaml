# By the wheel, the focus, its bar and a script. The wheel reaches the game only outside it.
# ticks: 60
# out: 0 of 400
# out: 96 of 400
# out: wheel 0 -1
# out: 400 of 400
# out: 310 of 400
# out: 0 of 400
# out: 400 of 400
# out: 0 of 0
phame: 1
on:
  wheel: {print: 'wheel ${event.dx} ${event.dy}'}
prefabs:
  Item: {type: button, height: 50}
stage:
  - type: scroll_panel
    id: list
    size: [200, 100]
    children: [{type: Item, focused: true}]
    script: {repeat: 9, do: {spawn: Item, into: self}}
functions:
  look():
    - wait: 0.05
    - expect: list.children[0].y == -list.scroll
    - print: ${list.scroll} of ${list.max_scroll}
script:
  - look()
  - point: [50, 50]
  - turn_wheel: [0, 2]
  - look()
  - point: [50, 150]
  - turn_wheel: [0, -1]
  - press: up
  - look()
  - press: page_up
  - look()
  - click: [195, 2]
  - look()
  - list.scroll = 9000
  - look()
  - {for: item, in: list, index: i, do: item.remove() if i > 0}
  - look()
