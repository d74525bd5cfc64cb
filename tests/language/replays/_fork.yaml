phame: 1
vars: {room: 1}
script: [wait: 1, goto: _fork-end.yaml]
