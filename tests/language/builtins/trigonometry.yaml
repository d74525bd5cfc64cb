# Angles are radians, and atan2 takes y first.
# ticks: 200
# out: 0.500 0.500 1.000 0.5236 1.0472 1.5708 3.1416 3.141592653589793
phame: 1
script:
  print: ${sin(30deg):.3f} ${cos(60deg):.3f} ${tan(45deg):.3f} ${asin(0.5):.4f} ${acos(0.5):.4f} ${atan2(1, 0):.4f} ${atan2(0, -1):.4f} ${pi}
