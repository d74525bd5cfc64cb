# A name whose type is written wrongly gives one error, and none where it is used.
# status: 2
# kind: 6 expression-syntax
# kind: 8 expression-syntax
phame: 1
vars: {hp as: 2}
script:
  - let items as list of = []
  - items.push(hp)
