# --set of a name that the scene lacks is refused.
# ticks: 200
# args: --set lifes=1
# status: 2
phame: 1
vars: {lives: 3}
script: {print: must not run}
