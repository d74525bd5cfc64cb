# A copy of a task is the same task, and none is the empty one.
# ticks: 200
# out: true
# out: true true
phame: 1
vars:
  job as task: none
script:
  - print: ${job == none}
  - {go: {wait: 9}, as: started}
  - job = started
  - job.cancel()
  - print: ${job == started} ${started.done}
