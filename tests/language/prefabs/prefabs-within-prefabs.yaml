# An inner prefab's code has its own root, and what the outer one sets is read in the outer.
# ticks: 200
# out: 6 2 1
phame: 1
prefabs:
  Gun:
    vars: {power: 1, ammo: 2}
    functions:
      shots(): return root.ammo
  Tank:
    vars: {level: 3, ammo: 1}
    children:
      - {type: Gun, id: gun, power: level * 2}
stage:
  - {type: Tank, id: tank}
script:
  print: ${tank.gun.power} ${tank.gun.shots()} ${tank.ammo}
