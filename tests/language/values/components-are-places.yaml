# A vector's components can be assigned, in a local, a list, a record and a node.
# ticks: 200
# out: [5, 4] [[0, 7]] [3, 0] [0, 9]
phame: 1
records:
  Mark: {spot as vec2: [0, 0]}
stage:
  - id: box
script:
  - let v = vec2(1, 2)
  - v.x = 5
  - v.y *= 2
  - let path = [vec2(0, 0)]
  - path[0].y += 7
  - let mark = Mark()
  - mark.spot.x = 3
  - box.position.y = 9
  - print: ${v} ${path} ${mark.spot} ${box.position}
