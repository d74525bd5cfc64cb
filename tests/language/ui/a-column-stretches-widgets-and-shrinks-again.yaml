# ticks: 3
# out: true true 10
# out: true
phame: 1
stage:
  - {type: button, id: alone, text: OK}
  - type: column
    id: menu
    children:
      - {type: button, id: short, text: OK}
      - {type: button, id: long, text: A much longer one}
      - {type: button, id: fixed, text: Fixed, width: 10}
script:
  - wait: 0
  - print: ${short.width == long.width} ${menu.width > alone.width} ${fixed.width}
  - long.remove()
  - wait: 0
  - print: ${short.width == alone.width}
