# An until that already holds resumes in the next phase 5 to begin.
# ticks: 200
# out: from tick 0 at 1
# out: from phase 5 at 2
# out: from phase 3 at 8
phame: 1
script:
  - until: true
  - print: from tick 0 at ${tick}
  - until: true
  - print: from phase 5 at ${tick}
  - wait: 0.1
  - until: true
  - print: from phase 3 at ${tick}
