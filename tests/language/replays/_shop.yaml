# A scene for the replays beside it: q quits, enter leads to the cellar.
phame: 1
input: {give_up: q, leave: enter}
vars: {coins: 3}
on:
  give_up: quit()
  leave: {goto: _cellar.yaml}
