# A defer in a loop runs at the end of each pass, on continue and break too.
# ticks: 200
# out: leaves 0
# out: body 1
# out: leaves 1
# out: leaves 2
phame: 1
script:
  repeat: 9
  as: i
  do:
    - defer:
        print: leaves ${i}
    - continue if i == 0
    - break if i == 2
    - print: body ${i}
