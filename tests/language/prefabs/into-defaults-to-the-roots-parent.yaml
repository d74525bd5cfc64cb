# A child of a prefab spawns beside the instance, even once that is removed.
# ticks: 200
# out: true 2
phame: 1
prefabs:
  Shot: {}
  Tank:
    children:
      - script:
          - spawn: Shot
          - root.remove()
          - spawn: Shot
stage:
  - {id: field, children: [{type: Tank}]}
script:
  - wait: 0
  - print: ${first(Shot).parent == field} ${len(field.children)}
