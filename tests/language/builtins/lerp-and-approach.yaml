# lerp meets both ends; approach never overshoots.
# ticks: 200
# out: 2 4 6 3 10 -1 5
phame: 1
script:
  print: ${lerp(2, 6, 0)} ${lerp(2, 6, 0.5)} ${lerp(2, 6, 1)} ${approach(0, 10, 3)} ${approach(8, 10, 3)} ${approach(0, -1, 3)} ${approach(5, 5, 1)}
