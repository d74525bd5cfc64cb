# Everything that is said and done. A click on a thing is the cue of its name, or with an item in hand, 'thing+Item'.
records:
  Beat:
    cue: ''
    needs: '' # a fact that must hold
    unless: '' # and one that must not
    option: '' # If it has one, the player chooses among the cue's beats. If not, the first plays.
    lines as list of text: []
    gains as list of text: []
    loses as list of text: []
    next: '' # the cue that follows

vars:
  items: ['Net', 'Fish', 'Key', 'Oil', 'Match'] # the facts that are carried, each with a prefab for its picture
  story as list of Beat:
    - cue: opening
      unless: begun
      lines: ["Wren: The ferry is due, with Mum aboard, and the lighthouse is dark. That can't be right."]
      gains: [begun]
    - {cue: no use, lines: ["Wren: I don't see how that would help."]}

    # The shore
    - {cue: ferry, lines: ['Wren: She is heading straight for the rocks.']}
    - {cue: net, lines: ['Wren: A shrimping net. Mostly holes, but then they all are.'], gains: [Net, took net]}
    - {cue: pool, unless: fished, lines: ['Wren: A sprat, left by the tide. Too quick for fingers.']}
    - {cue: pool, lines: ['Wren: Only the moon in there now.']}
    - {cue: pool+Net, lines: ['Wren: Got you! Sorry.'], gains: [Fish, fished], loses: [Net]}
    - {cue: gull, unless: fed, lines: ['Gull: Mmf.', 'Wren: It has a key in its beak, and no plans to open it.']}
    - {cue: gull, lines: ['Gull: More?']}
    - {cue: gull+Net, lines: ['Gull: MMF.', 'Wren: No. It knows where I live.']}
    - cue: gull+Fish
      lines: ['Gull: Kyaaa!', 'Wren: A pleasure doing business.']
      gains: [Key, fed]
      loses: [Fish]
    - {cue: door, needs: unlocked, gains: [upstairs]}
    - {cue: door, lines: ['Wren: Locked.']}
    - {cue: door+Key, lines: ['Wren: Ninety-nine steps. Here goes.'], gains: [unlocked, upstairs], loses: [Key]}

    # The keeper
    - {cue: keeper+Fish, lines: ["Osk: I've eaten. Try someone with feathers."]}
    - {cue: keeper+Key, lines: ["Osk: My key! You go. These knees won't be up there before Tuesday."]}
    - {cue: keeper, lines: ['Osk: Evening, Wren. Dark, is it not?'], next: chat}
    - cue: chat
      option: Why is the light out?
      unless: asked
      lines: ['Osk: I stepped out for some air. The door blew shut, and that bird had the key off me.']
      gains: [asked]
      next: chat
    - cue: chat
      option: How do I get round a gull?
      needs: asked
      unless: fed
      lines: ['Osk: Same as a harbour master. Buy it supper.']
      next: chat
    - cue: chat
      option: I need a match.
      needs: unlocked
      unless: sworn
      lines: ["Osk: I have just the one, and it's for keepers only. So: what is a keeper's first rule?"]
      next: quiz
    - {cue: chat, option: Goodbye., lines: ['Osk: Mind the edge.']}
    - {cue: quiz, option: Never trust a gull., lines: ['Osk: That is the second. Since tonight.'], next: chat}
    - {cue: quiz, option: Wipe your feet., lines: ["Osk: No. It's all in the log, if anyone read it."], next: chat}
    - cue: quiz
      option: Someone is always still out there.
      needs: read
      lines: ['Osk: So they are.', 'Osk: Here, keeper. Strike it away from you.']
      gains: [Match, sworn]

    # The lamp room
    - {cue: stairs, loses: [upstairs]}
    - {cue: oil can, lines: ['Wren: Lamp oil. It sloshes, which is a good sign.'], gains: [Oil, took oil]}
    - cue: log
      lines: ['Log: Rule one. However late, however calm, someone is always still out there.']
      gains: [read]
    - {cue: cat, lines: ['Cat: Prrp.', 'Wren: No, no. You rest.']}
    - {cue: lamp, needs: filled, lines: ['Wren: All it wants is a flame. Osk smokes a pipe...']}
    - {cue: lamp, lines: ['Wren: The wick is as dry as a biscuit.']}
    - {cue: lamp+Oil, lines: ['Wren: Full to the brim.'], gains: [filled], loses: [Oil]}
    - {cue: lamp+Match, needs: filled, lines: ['Wren: Away from me, and...'], gains: [lit], loses: [Match]}
    - {cue: lamp+Match, lines: ['Wren: One match, and a dry wick? Oil first.']}

    - cue: ending
      lines: ['Osk: There. She has seen it, and she is turning.', 'Wren: Same time tomorrow?', 'Gull: Kyaaa.']
