# A defer reads locals when it runs, and cannot change a result already given.
# ticks: 200
# out: defer sees 2
# out: result 2
phame: 1
functions:
  work():
    - let n = 1
    - defer:
        - print: defer sees ${n}
        - n = 99
    - n = 2
    - return n
script:
  - let got = work()
  - print: result ${got}
