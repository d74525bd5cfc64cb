# Vectors add, subtract, scale from either side and divide.
# ticks: 200
# out: [2, 3] [8, 12] [2, 3] [-4, -6] [8, 18]
# out: [2, 4, 6] 3 [0.5, 1, 1.5]
phame: 1
script:
  - let a = vec2(4, 6)
  - print: ${a - vec2(2, 3)} ${2 * a} ${a / 2} ${-a} ${a * vec2(2, 3)}
  - let b = vec3(1, 2, 3)
  - print: ${b + b} ${b.z} ${lerp(vec3(0, 0, 0), b, 0.5)}
