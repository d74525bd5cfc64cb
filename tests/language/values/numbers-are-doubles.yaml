# Whole numbers are exact up to 2 to the 53rd, and zero has no sign.
# ticks: 200
# out: 9007199254740992 true false 0
phame: 1
script:
  print: ${2 ** 53} ${2 ** 53 + 1 == 2 ** 53} ${0.1 + 0.2 == 0.3} ${0 * -1}
