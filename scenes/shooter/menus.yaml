# Each menu is spawned when it is wanted and removed when it is done, so none costs anything during play.
saved: {sound_level: 1, music_level: 0.5, starts_fullscreen: false}
input: {go_back: pad_b}
events: {begin: {}}

functions:
  apply_options():
    - master_volume = sound_level
    - buses.music = music_level
    - fullscreen = true if tick == 0 and starts_fullscreen

  place_of(action as input, on_pad as bool) as number: # of its first key, or its first button on a pad
    - for: button
      in: bindings(action)
      index: place
      do: return place if ('pad_' in '${button}') == on_pad
    - return -1

  key_of(action as input, on_pad = false) as text:
    - let place = place_of(action, on_pad)
    - return '' if place < 0
    - return '${bindings(action)[place]}'.upper().split('_').join(' ')

  is_reserved(button as input) as bool: # for menus, pausing or aiming
    - return true if button in bindings('toggle_pause') or button in bindings('go_back')
    - return button == 'mouse_left' or 'pad_right_stick' in '${button}'

  give_key(action as input, button as input): # whichever action had it gets the one that it replaces
    - let place = place_of(action, 'pad_' in '${button}')
    - let mine = bindings(action)
    - if: place < 0
      then:
        - mine.push(button)
        - rebind(action, mine)
        - return
    - for: choice
      in: KeyChoice
      do:
        - let theirs = bindings(choice.action)
        - continue if choice.action == action or button not in theirs
        - theirs[theirs.index_of(button)] = mine[place]
        - rebind(choice.action, theirs)
    - mine[mine.index_of(button)] = mine[place] if button in mine
    - mine[place] = button
    - rebind(action, mine)

prefabs:
  Choice:
    <<: &neon {background: '#17164ad9', stroke_color: '#58f6', accent: '#26f', focus_color: '#5ff', color: '#def'}
    type: button
    script:
      loop: [{until: not focused}, {until: focused}, {play: chime, volume: 0.08, pitch: 2}]
  Level: {<<: *neon, type: slider, step: 0.05}
  Switch: {<<: *neon, type: toggle}
  KeyChoice:
    type: Choice
    align: left
    padding: [18, 6]
    vars: {action as input: fire}
    children:
      - type: text
        anchor: [1, 0.5]
        origin: [1, 0.5]
        x: -18
        color: '#7ef'
        text: ${'press a key or button' if root.capturing else key_of(action) + '   ·   ' + key_of(action, true)}
    on:
      click: capturing = true
      captured: give_key(action, event.button) if not is_reserved(event.button)

  Menu:
    type: column
    clock: real
    anchor: 0.5
    origin: [0.5, 0]
    y: 70
    width: 300
    gap: 10
    on:
      toggle_pause: close() if visible
      go_back: close() if visible
    functions:
      close(): []
      show_options():
        - visible = false
        - {spawn: OptionsMenu, as: options}
        - until: not options
        - visible = true
  Heading: {type: Headline, anchor: [0.5, 0], y: -210}

  TitleMenu:
    type: Menu
    children:
      - {type: Heading, text: NEON ARENA}
      - {type: Choice, id: play, text: PLAY, focused: true, on: {click: [{emit: begin}, root.remove()]}}
      - {type: Choice, id: settings, text: OPTIONS, on: {click: show_options()}}
      - {type: Choice, text: QUIT, on: {click: quit()}}
      - type: Label
        anchor: [0.5, 1]
        y: 64
        font_size: 18
        text: |-
          ${key_of('go_up')} ${key_of('go_left')} ${key_of('go_down')} ${key_of('go_right')} to fly   ·   hold ${key_of('fire')} to fire, or the mouse button to aim for yourself   ·   P to pause
          on a pad, the sticks fly and aim, ${key_of('fire', true)} fires and START pauses

  PauseMenu:
    type: Menu
    y: -30
    script: paused = true
    functions:
      close(): [paused = false, remove()]
    children:
      - {type: Heading, text: PAUSED, y: -110}
      - {type: Choice, text: RESUME, focused: true, on: {click: close()}}
      - {type: Choice, id: settings, text: OPTIONS, on: {click: show_options()}}
      - {type: Choice, id: give_up, text: GIVE UP, on: {click: restart()}}

  OptionsMenu:
    type: Menu
    origin: 0.5
    y: 0
    width: 620
    gap: 8
    padding: 28
    background: '#0b0a22f0'
    corner_radius: 16
    stroke: 2
    stroke_color: '#58f8'
    functions:
      close(): remove()
    children:
      - {type: text, text: OPTIONS, font_size: 40, height: 60, align: center, color: '#aff'}
      - type: Level
        id: volume
        text: Volume
        focused: true
        value: sound_level
        on: {change: [sound_level = value, apply_options(), {play: zap, volume: 0.2}]}
      - {type: Level, text: Music, value: music_level, on: {change: [music_level = value, apply_options()]}}
      - type: Switch
        id: screen
        text: Fullscreen
        bind: {value: fullscreen}
        on: {change: [fullscreen = value, starts_fullscreen = value]}
      - {type: quad, height: 6}
      - {type: KeyChoice, text: Up, action: go_up}
      - {type: KeyChoice, text: Down, action: go_down}
      - {type: KeyChoice, text: Left, action: go_left}
      - {type: KeyChoice, text: Right, action: go_right}
      - {type: KeyChoice, id: fire_key, text: Fire}
      - {type: quad, height: 6}
      - type: row
        gap: 8
        children:
          - {type: Choice, id: defaults, text: DEFAULT KEYS, width: 278, on: {click: reset_bindings()}}
          - {type: Choice, id: back, text: BACK, width: 278, on: {click: close()}}

  EndMenu:
    type: Menu
    y: 130
    children:
      - type: Heading
        y: -270
        text: ${'VICTORY' if player else 'GAME OVER'}
      - type: Label
        anchor: [0.5, 0]
        y: -50
        text: score ${score}   ·   best ${best}
      - {type: Choice, text: CONTINUE, focused: true, on: {click: restart()}}
