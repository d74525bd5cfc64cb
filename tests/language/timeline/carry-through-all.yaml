# The last branch of an all hands its carry back.
# ticks: 200
# out: 72
phame: 1
script:
  - repeat: 10
    do:
      all: [{wait: 0.12}, {wait: 0.05}]
  - print: ${tick}
