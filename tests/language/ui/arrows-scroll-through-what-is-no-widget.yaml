# Above the first widget, and far between two.
# ticks: 90
# out: 200 true
# out: 160 true
# out: 0 true
# out: 400 true
# out: 600 false
phame: 1
functions:
  push(key as input, times as number):
    - {repeat: times, do: [{press: '${key}'}, {wait: 0}]}
    - wait: 0
    - print: ${page.scroll} ${accept.focused}
stage:
  - type: scroll_panel
    id: page
    height: 100
    children:
      - {type: quad, size: 250}
      - {type: button, id: accept, height: 50, focused: true}
      - {type: quad, size: 350}
      - {type: button, height: 50}
script:
  - push('pad_up', 0)
  - push('pad_up', 1)
  - push('pad_up', 4)
  - push('pad_down', 10)
  - push('pad_down', 5)
