# The end of --ticks runs no defers.
# ticks: 5
# out: started it
phame: 1
script: [defer: {print: must not run}, print: started it, wait: 9]
