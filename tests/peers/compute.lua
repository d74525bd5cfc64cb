-- luajit -joff compute.lua MANDELBROT.lua N FRAMES: the compute workload without LÖVE.
local mandelbrot, n, frames = dofile(arg[1]), tonumber(arg[2]), tonumber(arg[3])
local total, times = 0, {}
for step = 1, frames do
  local began = os.clock()
  total = total + mandelbrot(n, step)
  if step > frames / 4 then times[#times + 1] = 1000 * (os.clock() - began) end
end
table.sort(times)
local median, p99 = times[math.ceil(#times / 2)], times[math.ceil(#times * 0.99)]
print(('{"update_ms":%f,"ms_per_frame":%f,"p99_ms":%f,"check":%.0f}'):format(median, median, p99, total))
