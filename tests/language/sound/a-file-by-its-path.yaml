# ticks: 10
# out: 6
phame: 1
script:
  - {play: _click.wav, as: voice}
  - {await: complete, from: voice}
  - print: ${tick}
