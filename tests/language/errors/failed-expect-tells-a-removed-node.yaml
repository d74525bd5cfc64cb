# A removed node is false, which its name alone would not explain.
# status: 1
# error: 9 (removed)
phame: 1
stage: [{id: hero}]
script:
  - hero.remove()
  - let found = hero
  - expect: found
