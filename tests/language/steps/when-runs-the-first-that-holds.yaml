# when runs one branch, else its else, else nothing.
# ticks: 200
# out: is low
# out: is middling
# out: is high
phame: 1
script:
  - for: hp
    in: [1, 5, 9]
    do:
      when:
        hp < 3: {print: is low}
        hp < 7: {print: is middling}
      else: {print: is high}
  - when: {1 > 2: {print: must not run}}
