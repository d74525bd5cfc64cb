# A prefab inherits the nearest override.
# ticks: 200
# out: 2
phame: 1
prefabs:
  Low:
    functions:
      rank() as number: return 1
  Middle:
    type: Low
    functions:
      rank() as number: return 2
  High: {type: Middle}
stage: [{type: High}]
script:
  print: ${first(Low).rank()}
