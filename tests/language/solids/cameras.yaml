# A scene is seen through its first camera until it is given another, and again when that one goes.
# ticks: 0
# out: front [110, 60] [135, 35] true
# out: side [110, 60]
# out: [135, 35]
phame: 1
stage:
  - type: scene3d
    id: view
    position: [10, 10]
    size: [200, 100]
    children:
      - {type: node3d, children: [{type: camera3d, id: front, z: 10, fov: 90deg}]}
      - {type: camera3d, id: side, x: 10, z: 3, rotation_y: 90deg}
script:
  - print: ${view.camera} ${view.to_screen([0, 0, 0])} ${round(view.to_screen([5, 5, 0]))} ${view.to_screen([0, 0, 11]).x < -9999}
  - view.camera = side
  - print: ${view.camera} ${round(view.to_screen([0, 0, 3]))}
  - side.remove()
  - print: ${round(view.to_screen([5, 5, 0]))}
