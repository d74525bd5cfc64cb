# Where the shop leads. It ticks half as often.
phame: 1
window: {tick_rate: 30}
vars: {rats: 0}
