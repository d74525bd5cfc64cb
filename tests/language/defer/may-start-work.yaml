# A defer may spawn, emit and go.
# ticks: 200
# out: heard it
# out: go ran
# out: 1
phame: 1
events: {gone: {}}
prefabs:
  Spark: {}
on:
  gone: {print: heard it}
script:
  - timeout: 0.1
    do:
      - defer: [spawn: Spark, emit: gone, go: {print: go ran}]
      - wait: 9
  - wait: 0
  - print: ${count(Spark)}
