# At time_scale 0 waits stand still, but wait 0 goes on with a dt of 0.
# ticks: 200
# out: 0 0 at 20
# out: woke 26
phame: 1
script:
  - time_scale = 0
  - go:
      - wait: 0.1
      - print: woke ${tick}
  - {repeat: 20, do: {wait: 0}}
  - print: ${dt} ${time} at ${tick}
  - time_scale = 1
