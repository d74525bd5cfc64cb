# A defer under then runs when the then ends.
# ticks: 200
# out: then body
# out: then leaves
# out: after the if
phame: 1
script:
  - if: true
    then: [defer: {print: then leaves}, print: then body]
  - print: after the if
