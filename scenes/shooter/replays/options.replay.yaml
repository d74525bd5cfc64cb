# The options by keys, pointer and pad, from the title screen and from a pause. They outlast giving up.
phame: 1
scene: ../main.yaml
seed: 4
script:
  - press: down
  - press: enter
  - wait: 0.1
  - let options = first(OptionsMenu)
  - expect: options.volume.focused and not first(TitleMenu).visible
  - {repeat: 6, do: {press: left}}
  - click: options.screen
  - click: options.fire_key
  - wait: 0.1
  - expect: master_volume == 0.7 and fullscreen and options.fire_key.capturing
  - press: w # which was for flying up
  - wait: 0.1
  - expect: key_of('fire') == 'W' and key_of('go_up') == 'SPACE'
  - press: enter
  - wait: 0.1
  - press: escape # only ends the wait for a key
  - wait: 0.1
  - expect: options and key_of('fire') == 'W' and not options.fire_key.capturing
  - press: enter
  - press: pad_b # as do these
  - press: enter
  - click: options.back
  - wait: 0.2
  - expect: options and not options.fire_key.capturing
  - expect: bindings('fire').join(' ') == 'w mouse_left pad_a pad_right_trigger'
  - press: enter
  - press: pad_right_trigger # which it has already
  - wait: 0.1
  - expect: bindings('fire').join(' ') == 'w mouse_left pad_right_trigger pad_a'
  - press: escape
  - wait: 0.1
  - expect: not options and first(TitleMenu).settings.focused

  - press: pad_up
  - press: pad_a
  - wait: 0.1
  - expect: wave == 1 and count(Menu) == 0 and count(Bolt) == 0
  - {hold: space, during: 0.3}
  - expect: player.y < 360 and count(Bolt) == 0
  - {hold: w, during: 0.1}
  - expect: count(Bolt) > 0

  - press: pad_start
  - wait: 0.1
  - press: pad_stick_down
  - press: pad_a
  - wait: 0.1
  - expect: paused and first(OptionsMenu).volume.value == 0.7
  - press: pad_b
  - wait: 0.1
  - expect: paused and not first(OptionsMenu)
  - click: first(PauseMenu).give_up
  - wait: 0.1
  - expect: wave == 0 and not paused and master_volume == 0.7 and key_of('fire') == 'W'

  - click: first(TitleMenu).settings
  - wait: 0.1
  - click: first(OptionsMenu).defaults
  - click: first(OptionsMenu).back
  - wait: 0.1
  - expect: key_of('fire') == 'SPACE' and key_of('go_up') == 'W' and first(TitleMenu).visible
