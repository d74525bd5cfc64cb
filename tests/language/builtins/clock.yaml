# time, real_time and tick start at 0 and advance together.
# ticks: 200
# out: 0 0 0 0.125
# out: 4 0.5 0.5
phame: 1
window: {tick_rate: 8}
script:
  - print: ${tick} ${time} ${real_time} ${dt}
  - wait: 0.5
  - print: ${tick} ${time} ${real_time}
