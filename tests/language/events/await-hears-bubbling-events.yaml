# from defaults to self, and hears what bubbles up from below.
# ticks: 200
# out: 7 at 6
phame: 1
events: {hit: {}, other: {}}
stage:
  - script:
      - {await: hit, as: blow}
      - print: ${blow.target.x} at ${tick}
    children:
      - x: 7
        script: [emit: other, wait: 0.1, emit: hit]
