# out: [j] [s] [f]
phame: 1
scene: _rebound.yaml
saved: {input bindings: {jump: [j, no_such_key, 3, j], duck: [no_such_key], fire: 7, gone: [x]}}
script:
  print: ${bindings('jump')} ${bindings('duck')} ${bindings('fire')}
