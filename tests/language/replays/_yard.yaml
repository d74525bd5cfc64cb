# Where the hall leads.
phame: 1
kept: {visits: 0}
stage:
  - {id: gate, x: 70}
