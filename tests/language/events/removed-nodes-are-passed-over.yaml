# An event from a node that then removes itself still reaches those above.
# ticks: 200
# out: stage hears 5
phame: 1
events: {died: {}}
stage:
  - x: 5
    on: {died: {print: must not run}}
    script: [emit: died, remove()]
on:
  died:
    print: stage hears ${event.target.x}
