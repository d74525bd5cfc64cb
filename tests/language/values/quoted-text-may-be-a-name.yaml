# Quotes make a variable's name plain text, and so do other words beside it.
# ticks: 200
# out: score
# out: score now
# out: points
phame: 1
vars: {score: 1}
script:
  - print: 'score'
  - print: score now
  - print: points
