# out: enter house
# out: click house
# out: scene hears house
# out: scene hears box
# out: scene hears view
# ticks: 30
phame: 1
stage:
  - type: scene3d
    id: view
    on:
      click: {print: 'scene hears ${event.target}'}
    children:
      - {type: mesh, id: box, position: [-2, -1, 0]}
      - type: model
        name: house
        model: ../models/_house.obj
        on:
          pointer_enter: {print: 'enter ${event.target}'}
          click: {print: 'click ${event.target}'}
script:
  - click: [450, 250]
  - wait: 0.1
  - click: box
  - wait: 0.1
  - click: [530, 170]
  - wait: 0.1
