# Without quotes they are read as expressions, which the hints say.
# status: 2
# error: 11 quotes 'Net'
# error: 12 quotes 'Goodbye.'
# error: 13 quotes 'Why?'
phame: 1
prefabs: {Net: {}}
stage: [{id: net}]
script:
  - print: start
  - {for: word, in: [net, Net], do: []}
  - {for: word, in: [Goodbye.], do: []}
  - {for: word, in: ['a', Why?], do: []}
