# A node removed right after its spawn never runs its script.
# ticks: 200
# out: 0
phame: 1
prefabs:
  Spark: {script: {print: must not run}}
script:
  - {spawn: Spark, as: made}
  - made.remove()
  - wait: 0
  - print: ${count(Spark)}
