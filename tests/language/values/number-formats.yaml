# Formats round, pad, keep the sign in front and never cut.
# ticks: 200
# out: 0.33 3 -1.50 007 -07 12345
phame: 1
script:
  print: ${1 / 3:.2f} ${2.7:.0f} ${-1.5:.2f} ${7:03} ${-7:03} ${12345:03}
