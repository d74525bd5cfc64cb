# length, normalize, dot, cross and distance in two and three dimensions.
# ticks: 200
# out: [0, -1] [0, 0, 0] 7 32 [-3, 6, -3] 3 [5, 0]
phame: 1
script:
  print: ${normalize(vec2(0, -4))} ${normalize(vec3(0, 0, 0))} ${length(vec3(2, 3, 6))} ${dot(vec3(1, 2, 3), vec3(4, 5, 6))} ${cross(vec3(1, 2, 3), vec3(4, 5, 6))} ${distance(vec3(1, 1, 1), vec3(2, 3, 3))} ${polar(0, 5)}
