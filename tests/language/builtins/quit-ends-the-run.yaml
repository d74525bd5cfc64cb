# quit ends the run with status 0.
# ticks: 200
# out: leaving 6
phame: 1
script:
  - wait: 0.1
  - print: leaving ${tick}
  - quit()
  - wait: 0.1
  - print: must not run
