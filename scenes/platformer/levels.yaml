# Two levels are drawn here in text. The third is a Tiled map.
prefabs:
  Drawn:
    type: tilemap
    tile_size: 16
    legend:
      '#': {frame: top, solid: true}
      '[': {frame: top_left, solid: true}
      ']': {frame: top_right, solid: true}
      '(': {frame: left, solid: true}
      ')': {frame: right, solid: true}
      ':': {frame: earth, solid: true}
      ';': {frame: stones, solid: true}
      '!': {frame: pebbles, solid: true}
      '<': {frame: under_up, solid: true}
      '>': {frame: under_down, solid: true}
      'X': {frame: block, solid: true}
      '/': {frame: up, slope: [0, 1]}
      '\': {frame: down, slope: [1, 0]}
      '=': {frame: plank, one_way: true}
      '^': {frame: spikes}
      ',': {frame: tuft}
      '*': {frame: flowers}
      '"': {frame: bush}
      '+': {frame: fence}
      '@': {spawn: Fox}
      'o': {spawn: Coin}
      'B': {spawn: Beetle}
      'W': {spawn: Bee}
      'M': {spawn: Mushroom}
      '-': {spawn: Ledge}
      'R': {spawn: Raft, with: {trip_x: 112}}
      'U': {spawn: Raft, with: {trip_y: -112}}
      'L': {spawn: Lantern}
      'F': {spawn: Flag}
      'T': {spawn: Tree}

  Meadow:
    type: Drawn
    texture: art/meadow.xml
    rows: |
      .
      .
      .
      .
      .
      .
      .
      .
      .                                            oo
      .                                                                             o
      .                                       ooo  ==                                 ,T*   "*, o
      .                   ooo                                                       o [#]===[##\ o
      .                              oo      =====                o o o               (:)ooo(;;>\ o
      .        oo    * T" ,         o  o             ,L * T" B,          ,T*"       o (::###::::>\
      .             /######\             ===         [########]R         [###\        (:;::::::::>\*, F+++
      "T*++ @ *, "*/<::::::>\," B * ,  ,*    " ^^ , "(:;::::::)          (:::>\*, " M (::::;::::::>#######
      #############<::!:::::>#######]  [#############:::!:::::)          (::::>#######:::::;::!::::::::!:;
      ::!:::::::::::::::!;:;::::::::)  (::::::::::::::::::::::)          (::;::::::::::::::;:::::;::::::::
      :;:::::;:::!:::::::::::!::!:::)  (:::::::!:!:!:!:::::::;)          (::::::::::;::::::::::::::::;:::!
      :;:::!::::::::::::::::::::::::)  (::!:::::;:::!:::::;:::)          (:::::!:::!::::::::!:::::!:::::::

  Gorge:
    type: Drawn
    texture: art/dusk.xml
    rows: |
      .
      .
      .
      .
      .                                                oo
      .
      .                                       o
      .                                         ,L *T  ^^ ,  ooo     W
      .                                         [#########]                                   oo   W
      .                                         (:;;::::::)  ===  ooo               o o o
      .                                       o (:;:::::::)
      .      oo                       ooo       (::::::::;)       ===        , B*          ,* ^^ ,T" * F++
      .              W    o  o  o    X===X    o (:::::::::)  ooo            /###]R         [##############
      T"* @ ,++*                                (::::;::::)  ===       ,L*"/<:::)          (:!::::::::!:::
      ##########\                  ,* B *" B,   (:::::::::)      XX    [###<::;:)          (:!::::::::!:;:
      :!::::::::>\,"T *,  -  -  -  [########]U  (:::::::!;)            (:;::::::)          (::::::::::::::
      :::::::::::>#####]           (:;::::::)   (::::::::;)            (:::::;::)          (:::::::;:::::;
      :::!:::::::::::!:)           (:!::::::)   (::::!:!:!)            (:!::::::)          (:;::::::::::;:
      :::::::::::::::;:)           (::!:;:::)   (!::::::::)            (::::::::)          (::::::::::!:::
      ::;:::!:::::;::::)           (::::!:::)   (!::::::::)            (!:::::!:)          (::::::::::::::

  Peak: {type: tilemap, map: peak.tmx}
