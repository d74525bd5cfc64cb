# ticks: 2
# status: 1
# error: 7 pairs run-limit
phame: 1
prefabs:
  # Every one overlaps every other.
  Grain: {type: circle, radius: 4, body: {}}
script: {repeat: 5000, do: {spawn: Grain}}
