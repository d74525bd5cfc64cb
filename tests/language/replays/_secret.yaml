phame: 1
vars: {gems: 3}
