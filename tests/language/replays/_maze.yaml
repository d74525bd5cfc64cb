# Goes on to the cellar by a computed path.
phame: 1
vars: {next: 'cellar'}
script:
  goto: _${next}.yaml
