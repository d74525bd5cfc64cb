# A state machine that trades from maps of records. Undo is a copy of the bag.
# ticks: 200
# out: greets on tick 0
# out: sold 2 rope for 6
# out: sold 1 lamp for 9
# out: no rope for you
# out: no moon for you
# out: closes on tick 79
# out: 5 gold, {rope: {count: 2, tags: [bought]}, lamp: {count: 1, tags: [bought]}}
# out: 14 gold, {rope: {count: 2, tags: [bought]}}
phame: 1
records:
  Stack: {count: 0, tags as list of text: []}
  Purse: {gold: 20, bag as map of Stack: {}}
events:
  ask: {item: '', count: 1}
vars:
  purse as Purse: {}
  history as list of Purse: []
prefabs:
  Keeper:
    vars:
      state: 'greeting'
      prices as map of number: {rope: 3, lamp: 9}
    functions:
      sell(item as text, count) as bool:
        - let cost = prices.get(item, 1 / 0) * count
        - return false if cost > purse.gold
        - history.push(purse)
        - purse.gold -= cost
        - purse.bag[item] = Stack(tags = ['bought']) if item not in purse.bag
        - purse.bag[item].count += count
        - print: sold ${count} ${item} for ${cost}
        - return true
    script:
      while: state != 'closed'
      do:
        match: state
        cases:
          greeting:
            - print: greets on tick ${tick}
            - state = 'serving'
          serving:
            timeout: 1
            do:
              - {await: ask, as: wish}
              - if: not sell(wish.item, wish.count)
                then:
                  print: no ${wish.item} for you
            else: state = 'closing'
          closing:
            - print: closes on tick ${tick}
            - state = 'closed'
stage:
  - {type: Keeper, id: keeper}
script:
  - wait: 0
  - for: wish
    in:
      - {item: 'rope', count: 2}
      - {item: 'lamp', count: 1}
      - {item: 'rope', count: 2}
      - {item: 'moon', count: 1}
    do:
      - emit: ask
        to: keeper
        with:
          item: ${wish.item}
          count: wish.count
      - wait: 0.1
  - until: keeper.state == 'closed'
  - print: ${purse.gold} gold, ${purse.bag}
  - purse = history.pop()
  - print: ${purse.gold} gold, ${purse.bag}
