# Removed nodes, ended tasks, texts and lists outlast many collections, however they are held.
# ticks: 100
# out: bound 1 | var 2 | list 3 | map 4 | record 5 | within 6 | parent 7 | follow 8
# out: local 9 | copied 10 | argument 11 | defer 12 | event 13 | walk 14 | true
# out: [note 15] in a list
phame: 1
records:
  Holder: {one as Thing: none, more as list of Thing: []}
events:
  carried: {load as Thing: none}
prefabs:
  Thing: {vars: {note: '', next as Thing: none, notes as list of text: []}}
vars:
  shown: gone('bound', 1)
  held: gone('var', 2)
  items:
    - gone('list', 3)
  by_name as map of Thing: {}
  holder as Holder: {}
  child as node: none
  heard as list of text: []
functions:
  gone(what as text, n) as Thing:
    - spawn: Thing
      with:
        note: ${what} ${n}
      as: made
    - made.remove()
    - return made
  churn():
    repeat: 4
    do:
      - repeat: 1500
        as: i
        do:
          - let junk = gone('junk', i)
          - junk.notes = filled(200, 'x${i}')
          - {go: [], as: task}
      - wait: 0
  keep(thing as Thing): [churn(), heard.push(thing.note)]
stage:
  - {type: text, id: label, text: "${shown.note}"}
  - {type: camera, id: view}
on:
  carried: [churn(), heard.push(event.load.note)]
script:
  - by_name['k${1}'] = gone('map', 4)
  - holder.more.push(gone('record', 5))
  - holder.more[0].next = gone('within', 6)
  - spawn: Thing
    into: gone('parent', 7)
    as: inner
  - child = inner
  - view.follow = gone('follow', 8)
  - {go: [], as: ended}
  - let mine = gone('local', 9)
  - churn()
  - heard.push(mine.note)
  - - let copied = gone('copied', 10)
    - go: [churn(), heard.push(copied.note)]
  - wait: 0.1
  - keep(gone('argument', 11))
  - race:
      - - let last = gone('defer', 12)
        - defer: heard.push(last.note)
        - wait: 9
      - churn()
  - emit: carried
    with:
      load: gone('event', 13)
  - wait: 0.1
  - for: words
    in: "[['walk ${14}']]"
    do: [churn(), heard.extend(words)]
  - held.notes.push('note ${15}')
  - churn()
  - print: >-
      ${label.text} | ${held.note} | ${items[0].note} | ${by_name['k1'].note} | ${holder.more[0].note} |
      ${holder.more[0].next.note} | ${(child.parent as Thing).note} | ${(view.follow as Thing).note}
  - print: ${heard.join(' | ')} | ${ended.done}
  - print: ${held.notes} in a list
