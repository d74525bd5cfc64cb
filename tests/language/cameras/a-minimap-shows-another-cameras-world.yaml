# It sees the world as that is, whatever the other camera does, and passes the pointer on to it.
# ticks: 6
# out: far at [500, 500]
# pixel: 50 50 ff0000
# pixel: 175 25 0000ff
# pixel: 152 2 ff0000
phame: 1
window: {size: [200, 100]}
stage:
  - type: camera
    id: main
    zoom: 2
    look_at: [50, 25]
    children:
      - {type: quad, size: 100, color: red}
      - type: quad
        id: far
        position: 450
        size: 100
        color: blue
        on:
          click:
            print: ${event.target} at ${round(minimap.pointer)}
  - x: 150
    children:
      - {type: camera, id: minimap, size: 50, zoom: 0.05, look_at: 500, shows: main}
script:
  - click: [175, 25]
  - wait: 0.05
  - click: [140, 25]
