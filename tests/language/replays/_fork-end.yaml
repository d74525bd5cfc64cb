phame: 1
vars: {room: 2}
