# ticks: 30
# out: true 40
# out: true 50
# out: false true
phame: 1
stage:
  - type: column
    children:
      - {type: scroll_panel, id: story, height: 100, children: [{type: quad, size: 150}]}
      - {type: button, id: close}
script:
  - press: tab
  - repeat: 2
    do: [{press: down}, {wait: 0}, {print: '${story.focused} ${story.scroll}'}]
  - press: down
  - wait: 0
  - print: ${story.focused} ${close.focused}
