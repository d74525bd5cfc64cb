# A name is at first the id and can be changed; find searches descendants only.
# ticks: 200
# out: deep 4 true
# out: true 4
phame: 1
stage:
  - {id: top, children: [{children: [{id: deep, x: 4}]}]}
  - id: outside
script:
  - print: ${deep.name} ${top.find('deep').x} ${top.find('outside') == none}
  - deep.name = 'renamed'
  - print: ${top.find('deep') == none} ${top.find('renamed').x}
