-- One instanced draw of a cube, whose instances are rewritten from Lua tables.
local SHADER = [[
varying vec3 shade;
#ifdef VERTEX
attribute vec3 Normal, Place, Angles, Paint;
mat2 turn(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
vec3 turned(vec3 v) {
  v.xy = turn(Angles.z) * v.xy;
  v.yz = turn(Angles.x) * v.yz;
  v.zx = turn(Angles.y) * v.zx;
  return v;
}
vec4 position(mat4 unused, vec4 corner) {
  shade = Paint * (0.3 + 0.8 * max(dot(turned(Normal), normalize(vec3(0.4, 1, 0.6))), 0.0));
  vec3 seen = turned(corner.xyz) + Place - vec3(0, 0, 50);
  return vec4(seen.xy * vec2(0.9743, -1.7321), -1.0002 * seen.z - 0.2, -seen.z);
}
#else
vec4 effect(vec4 colour, Image image, vec2 uv, vec2 pixel) { return vec4(shade, 1); }
#endif
]]

local function cubeMesh()
  local vertices = {}
  for axis = 0, 2 do
    for side = -1, 1, 2 do
      for _, corner in ipairs { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, -1 }, { 1, 1 }, { -1, 1 } } do
        local vertex = { 0, 0, 0, 0, 0, 0 }
        vertex[1 + axis], vertex[4 + axis] = 0.2 * side, side
        vertex[1 + (axis + 1) % 3], vertex[1 + (axis + 2) % 3] = 0.2 * corner[1], 0.2 * corner[2] * side
        vertices[#vertices + 1] = vertex
      end
    end
  end
  return love.graphics.newMesh({ { "VertexPosition", "float", 3 }, { "Normal", "float", 3 } }, vertices, "triangles")
end

return function(n)
  local cubes, speeds, limits = {}, {}, { 32, 18, 16 }
  for i = 0, n - 1 do
    cubes[i + 1] = { 37 * i % 1021 / 16 - 32, 53 * i % 571 / 16 - 18, 91 * i % 509 / 16 - 16,
      i, 2 * i, 3 * i, 0.4 + i % 7 / 10, 0.4 + i % 5 / 7, 0.4 + i % 3 / 4 }
    speeds[i + 1] = { (i % 8 - 3.5) / 16, (i % 6 - 2.5) / 16, (i % 10 - 4.5) / 16 }
  end

  local workload = {}
  function workload.update()
    for i = 1, n do
      local cube, speed = cubes[i], speeds[i]
      for axis = 1, 3 do
        cube[axis] = cube[axis] + speed[axis]
        if math.abs(cube[axis]) > limits[axis] then speed[axis] = -speed[axis] end
      end
    end
  end
  function workload.check()
    local sum = 0
    for _, cube in ipairs(cubes) do sum = sum + 32 * (cube[1] + 3 * cube[2] + 5 * cube[3] + 200) end
    return sum
  end
  if not RENDER then return workload end

  local g = love.graphics
  local shader, mesh, canvas = g.newShader(SHADER), cubeMesh(), g.newCanvas()
  local format = { { "Place", "float", 3 }, { "Angles", "float", 3 }, { "Paint", "float", 3 } }
  local instances = g.newMesh(format, n, nil, "stream")
  for _, attribute in ipairs(format) do mesh:attachAttribute(attribute[1], instances, "perinstance") end
  function workload.draw()
    instances:setVertices(cubes)
    g.push("all")
    g.setCanvas { canvas, depth = true }
    g.clear(0, 0, 0, 1)
    g.setDepthMode("lequal", true)
    g.setMeshCullMode("back")
    g.setShader(shader)
    g.drawInstanced(mesh, n)
    g.pop()
    g.draw(canvas)
  end
  return workload
end
