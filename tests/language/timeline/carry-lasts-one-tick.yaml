# A wait that starts in a later tick than the last one ended counts from its own tick.
# ticks: 200
# out: 18
phame: 1
script:
  - wait: 0.12
  - until: tick >= 10
  - wait: 0.12
  - print: ${tick}
