# ticks: 5
# out: 70 50
phame: 1
window: {size: 100}
stage:
  - id: world
    visible: false
    children:
      - type: quad
        id: door
        position: [1015, -5]
        size: 10
        on:
          click:
            print: ${event.x} ${event.y}
  - {type: camera, shows: world, look_at: [1000, 0]}
script: {click: door}
