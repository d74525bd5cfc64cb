# A replay's functions wait, give results, call one another, and see the scene that is being played.
# out: 6
# out: false true
phame: 1
scene: _shop.yaml
functions:
  doubled(n = 3): return twice(n)
  twice(n): return n * 2
  in_den(): return bear != none
  visit():
    - goto: _den.yaml
    - wait: 0.1
    - return in_den()
script:
  - print: ${doubled()}
  - let was_there = in_den()
  - let is_there = visit()
  - print: ${was_there} ${is_there}
