# status: 1
# kind: 8 misplaced-node
phame: 1
prefabs: {Label: {type: text}}
stage:
  - {type: scene3d, name: view}
script:
  - spawn: Label
    into: stage.find('view')
