# Holds a saved value of every type. `values-N.json` is what it stored in version N of the format.
phame: 1
input: {jump: space}
assets:
  beep: {tone: 440, length: 0.1}
records:
  Tree:
    label: ''
    twigs as list of Tree: []
prefabs:
  Ship: {type: quad}
  Scout: {type: Ship}
saved:
  numbers as list of number: []
  flag: false
  words: ''
  at as vec2: 0
  up as vec3: 0
  tint as color: black
  counts as map of number: {}
  tree as Tree: {}
  ship as prefab of Ship: Ship
  sound as sound: ${none}
  key as input: a
vars: {fill: false}
script:
  - if: fill
    then:
      - numbers = [0.1, 1e300, -0, 1 / 0, 9007199254740991, 1 / 3]
      - flag = true
      - words = 'Zoë said "née"\n\\ 猫'
      - at = vec2(1.5, -2)
      - up = vec3(1, 2, 3)
      - tint = rgb(0.1, 0.2, 0.3, 0.4)
      - counts['z'] = 1
      - counts[''] = 2
      - tree = Tree('root', [Tree('leaf')])
      - ship = Scout
      - sound = 'beep'
      - key = 'jump'
  - print: ${numbers} ${1 / numbers[2]} ${flag} ${words}
  - print: ${at} ${up} ${tint.r} ${tint.a} ${counts} ${tree} ${ship} ${sound} ${key}
  - quit()
