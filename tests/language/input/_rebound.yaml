phame: 1
input: {jump: space, duck: s, fire: f}
