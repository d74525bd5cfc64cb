# The small numeric functions.
# ticks: 200
# out: 3 3 -1 0 1 -3 2 0 1 2
phame: 1
vars: {n: -3}
script:
  print: ${abs(n)} ${abs(-n)} ${sign(n)} ${sign(n + 3)} ${sign(0.1)} ${min(n, 2)} ${max(n, 2)} ${clamp(n, 0, 2)} ${clamp(1, 0, 2)} ${clamp(-n, 0, 2)}
