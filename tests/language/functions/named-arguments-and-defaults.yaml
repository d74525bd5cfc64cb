# A default gives a parameter its type, and arguments may be named.
# ticks: 200
# out: 300 shot false
# out: 300 ray true
phame: 1
functions:
  fire(speed = 300, label = 'shot', loud = false):
    print: ${speed} ${label} ${loud}
script:
  - fire()
  - fire(loud = true, label = 'ray')
