# Each level's script is a coroutine of its own, an instance's included.
# ticks: 200
# out: base starts
# out: derived starts
# out: instance starts
# out: base resumes
phame: 1
prefabs:
  Enemy: {script: [print: base starts, wait: 0.1, print: base resumes]}
  Boss: {type: Enemy, script: {print: derived starts}}
stage:
  - {type: Boss, script: {print: instance starts}}
