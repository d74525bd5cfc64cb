# Simulated input may name an action.
# ticks: 200
# out: jumped at 1 true
phame: 1
input: {jump: [space]}
on:
  jump:
    print: jumped at ${tick} ${pressed('jump')}
script: {press: jump}
