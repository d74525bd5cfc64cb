# In a game of several scenes a replay's literals are still constants: cases, colours and paths.
# out: first room
# out: true
# out: 3
phame: 1
scene: _fork.yaml
script:
  - match: room
    cases: {1: {print: first room}, 2: {print: last room}}
  - let word = 'red'
  - let plain as color = 'red'
  - let spliced as color = '${word}'
  - print: ${plain == spliced}
  - goto: _secret.yaml
  - wait: 0
  - print: ${gems}
