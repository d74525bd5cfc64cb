prefabs:
  Floor: {type: quad, position: [-5000, 500], size: [10000, 100], body: {kind: static}}
  Crate: {type: quad, size: [40, 40], origin: 0.5, body: {}}
  Ball: {type: circle, radius: 10, body: {}}
functions:
  near(a, b, within = 0.2): return abs(a - b) <= within
  meets(start as vec2, end as vec2, at as vec2): return distance(cast_ray(start, end).point, at) < 1e-6
