# A removed node held only by a list in a record, or by a waiting local, stays itself.
# ticks: 200
# out: 7 8
phame: 1
records:
  Team: {members as list of Unit: []}
prefabs:
  Unit: {vars: {serial: 0}}
vars:
  team: Team()
functions:
  ghost(serial):
    - {spawn: Unit, with: {serial: serial}, as: made}
    - made.remove()
    - return made
script:
  - team.members.push(ghost(7))
  - let held_one = ghost(8)
  - repeat: 100
    do: [{repeat: 1000, do: ghost(0)}, wait: 0]
  - print: ${team.members[0].serial} ${held_one.serial}
