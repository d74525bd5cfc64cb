# ticks: 0
# out: map 3
# out: coin [24, 8] [24, 8] worth 14
# out: coin [8, 24] [8, 24] worth 14
# out: 2 true [32, 16] [16, 16] @
phame: 1
vars: {total: count(Coin)}
prefabs:
  Coin:
    type: circle
    radius: 8
    vars: {worth: 1, home: position}
    script: {print: 'coin ${position} ${home} worth ${worth}'}
  Hero: {type: quad}
stage:
  - type: camera
    id: view
    follow: first(Hero)
    children:
      - type: tilemap
        id: level
        vars: {worth: 7}
        legend:
          o: {spawn: Coin, with: {worth: worth * 2}}
          '@': {spawn: Hero}
        rows: [.o., o.@]
        script: {print: 'map ${count(self)}'}
  - script:
      - let hero = first(Hero)
      - print: ${total} ${view.follow == hero} ${hero.position} ${hero.size} ${level.tile_at([2, 1])}
