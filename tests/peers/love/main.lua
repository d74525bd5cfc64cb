-- love tests/peers/love WORKLOAD N FRAMES [--no-render]
-- The workloads and the output line are defined in ../WORKLOADS.md.
-- A workload module is a function(n) returning { update(step), draw(), check() }.

local function quantile(samples, q)
  table.sort(samples)
  return samples[math.max(1, math.ceil(#samples * q))]
end

-- Swapping an offscreen surface does not wait for the driver, so wait explicitly.
local function loadGlFinish()
  local ffi = require "ffi"
  ffi.cdef "void *SDL_GL_GetProcAddress(const char *);"
  local sdl = ffi.os == "Windows" and ffi.load "SDL2" or ffi.C
  return ffi.cast("void (*)(void)", sdl.SDL_GL_GetProcAddress "glFinish")
end

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local name, n, frames = args[1], tonumber(args[2]), tonumber(args[3])
  if not (n and frames and frames >= 1 and love.filesystem.getInfo("workloads/" .. name .. ".lua")) then
    error("usage: love tests/peers/love WORKLOAD N FRAMES [--no-render]", 0)
  end

  local now, g = love.timer.getTime, love.graphics
  local finish = RENDER and loadGlFinish()
  local workload = require("workloads." .. name)(n)
  local warmup = math.floor(frames / 4)
  local total, update, render, cpu = {}, {}, {}, {}

  for step = 1, frames do
    local c0, t0 = os.clock(), now()
    workload.update(step)
    local t1 = now()
    if RENDER then
      love.event.pump()
      g.clear(0, 0, 0, 1)
      if workload.draw then workload.draw() end
      g.present()
      finish()
    end
    local t2, k = now(), step - warmup
    if k > 0 then
      total[k], update[k], render[k], cpu[k] = t2 - t0, t1 - t0, t2 - t1, os.clock() - c0
    end
  end

  print(('{"workload":"%s","n":%d,"frames":%d,"ms_per_frame":%.4f,"p99_ms":%.4f,'
    .. '"update_ms":%.4f,"render_ms":%.4f,"cpu_ms":%.4f,"check":%.0f}'):format(
    name, n, frames, 1000 * quantile(total, 0.5), 1000 * quantile(total, 0.99),
    1000 * quantile(update, 0.5), 1000 * quantile(render, 0.5), 1000 * quantile(cpu, 0.5),
    workload.check()))
  return function() return 0 end
end
