# quit's argument is the exit status.
# ticks: 200
# status: 7
phame: 1
script: quit(7)
