# A child's own member wins over its prefab's var, which root still reaches.
# ticks: 200
# out: 2 1 7 50 10
phame: 1
prefabs:
  Tank:
    x: 50
    vars: {hp: 1, armour: 7}
    children:
      - x: 10
        vars: {hp: 2}
        script:
          print: ${hp} ${root.hp} ${armour} ${root.x} ${x}
stage:
  - type: Tank
