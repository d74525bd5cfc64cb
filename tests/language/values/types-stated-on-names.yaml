# A stated type decides how the value is read.
# ticks: 200
# out: true 0 true [1, 2] [1, 2, 3] Bob
phame: 1
prefabs:
  Enemy: {}
vars:
  target as Enemy: none
  path as list of vec2: []
  tint as color: red
  spot as vec2: [1, 2]
  corner as vec3: [1, 2, 3]
  who as text: Bob
script:
  - let hit as Enemy = none
  - print: ${target == hit} ${len(path)} ${tint == rgb(1, 0, 0)} ${spot} ${corner} ${who}
