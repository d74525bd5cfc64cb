# ticks: 3
# out: 0 ../nowhere missing
# out: still here
phame: 1
on:
  load_failed:
    print: ${tick} ${event.slot} ${event.reason}
script:
  - load_state: ../nowhere
  - wait: 0
  - print: still here
