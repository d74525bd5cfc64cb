phame: 1
records:
  Score:
    name: 'nobody'
    points: 0
    tags: ['new']
saved:
  best: 1
  options: {volume: 0.5, music: true}
  scores as list of Score: []
  tint as color: red
vars:
  twice: best * 2
