# ticks: 5
# status: 1
# kind: 6 member-of-none
phame: 1
vars: {music as voice: none}
script: music.stop()
