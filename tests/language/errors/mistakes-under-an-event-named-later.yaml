# An emit whose event is spliced hides no mistake, in its fields or in what they call.
# status: 2
# kind: 10 unknown-function
# kind: 15 unknown-name
# kind: 16 type-mismatch
phame: 1
events: {hit: {damage: 1}, burn: {damage: 1}}
vars: {what: 'hit'}
functions:
  power(): [nope(), return 1]
script:
  - emit: ${what}
    with: {damage: power()}
  - emit: ${what}
    with: {damage: oops}
  - emit: ${what}
    with: {harm: 1}
