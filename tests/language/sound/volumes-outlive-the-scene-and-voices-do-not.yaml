# ticks: 20
# args: --set buses.music=0.25
# out: 0.25 1
# out: 0.5 0.5
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
buses: {music: 0.8}
kept: {again: false}
script:
  - print: ${buses.music} ${master_volume}
  - {repeat: 256, do: {play: beep, looping: true}}
  - return if again
  - again = true
  - buses.music *= 2
  - master_volume = 0.5
  - restart()
