#include "gl/renderer.hpp"

#include <array>
#include <optional>
#include <stdexcept>

#include "gl/array_texture.hpp"
#include "gl/framebuffer.hpp"
#include "gl/program.hpp"
#include "gl/shader_source.hpp"
#include "gl/sheets.hpp"
#include "gl/tile_renderer.hpp"
#include "gl/vertex_array.hpp"
#include "render/frame_builder.hpp"

namespace phame {
namespace {

/// 85 MB with its mipmaps.
constexpr int max_atlas_side = 4096;

constexpr int sheet_unit = 0;
constexpr int table_unit = 1;
constexpr int instances_unit = 2;
constexpr int cells_unit = 3;
static_assert(sizeof(Instance) == 2 * sizeof(Texel));

/// The shaders for one set of features.
struct Shader {
  explicit Shader(std::uint8_t features) : program(vertex_shader_source(features), fragment_shader_source(features)) {
    program.use();
    glUniform1i(program.uniform("sheet"), sheet_unit);
    glUniform1i(program.uniform("table"), table_unit);
    glUniform1i(program.uniform("instances"), instances_unit);
  }

  ShaderProgram program;
  GLint first_instance = program.uniform("first_instance");
  GLint drawable = program.uniform("drawable");
  GLint sheet_scale = program.uniform("sheet_scale");
  GLint erasing = program.uniform("erasing");
  GLint turned_clip = program.uniform("turned_clip");
};

/// Each leaves the picture opaque. Adding and erasing are left to the shader.
void set_blend(Blend blend) {
  glBlendFuncSeparate(blend == Blend::multiply ? GL_DST_COLOR : GL_ONE,
                      blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

struct Renderer::State {
  void clear(Pixels min, Pixels max, const Color& color) const {
    const glm::vec4 on_black = premultiplied(color);
    frame->scissor(min, max);
    glClearColor(on_black.r, on_black.g, on_black.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }

  void draw_batch(const Batch& batch, std::size_t count, const WorldView& view) {
    // Turned clips are rare, so they all share one shader.
    const std::uint8_t features = batch.clip.turned != 0 ? feature::all : batch.material.features;
    const Shader& shader = shaders[features] ? *shaders[features] : shaders[features].emplace(features);
    shader.program.use();
    const glm::vec2 drawable(frame->size());
    const glm::vec2 sheet_size(sheets.bind(batch.material.sheet, builder.atlas(), view.assets));
    const glm::vec4 background = premultiplied(view.window.background);
    glUniform2f(shader.drawable, drawable.x, drawable.y);
    glUniform2f(shader.sheet_scale, 1 / sheet_size.x, 1 / sheet_size.y);
    glUniform4f(shader.erasing, background.r, background.g, background.b, batch.blend == Blend::erase ? 1 : 0);
    glUniform1ui(shader.turned_clip, batch.clip.turned);
    glUniform1ui(shader.first_instance, batch.first);
    set_blend(batch.blend);
    frame->scissor(batch.clip.min, batch.clip.max);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    ++draw_calls;
  }

  void draw_tiles(const Batch& batch, const WorldView& view) {
    set_blend(Blend::normal);
    frame->scissor(batch.clip.min, batch.clip.max);
    const std::size_t index = batch.tile_pass - 1;
    tiles.draw(builder.tile_passes()[index], index, frame->size(), sheets.bind(0, builder.atlas(), view.assets));
    ++draw_calls;
  }

  FrameBuilder builder{std::min(max_atlas_side, Texture::max_side())};
  VertexArray vertex_array;
  Sheets sheets{sheet_unit};
  ArrayTexture table{table_unit};
  ArrayTexture instances{instances_unit};
  TileRenderer tiles{sheet_unit, cells_unit};
  /// Each is compiled when a batch first needs it.
  std::array<std::optional<Shader>, feature::all + 1> shaders;
  std::optional<Framebuffer> frame;
  std::uint32_t draw_calls = 0;
};

Renderer::Renderer(GlLoader loader) {
  if (gladLoadGL(reinterpret_cast<GLADloadfunc>(loader)) < GLAD_MAKE_VERSION(3, 3)) {
    throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
  }
  state_ = std::make_unique<State>();
  glEnable(GL_BLEND);
  glDisable(GL_DITHER);
}

Renderer::~Renderer() = default;

void Renderer::draw(const WorldView& view, Pixels drawable, const PoseHistory* history, double blend) {
  State& state = *state_;
  drawable = {std::max(drawable.x, 1), std::max(drawable.y, 1)};
  if (!state.frame || state.frame->size() != drawable) state.frame.emplace(drawable);

  const Viewport viewport = fit_stage(view.window, drawable);
  state.builder.build(view, viewport, PoseReader(view, history, blend));
  const DrawList& list = state.builder.list();
  state.sheets.update_atlas(state.builder.atlas());
  state.table.write(std::as_bytes(list.table()));
  state.instances.write(std::as_bytes(list.instances()));
  state.tiles.upload(state.builder.tile_passes());

  state.frame->draw_into();
  if (viewport.size != drawable) state.clear({0, 0}, drawable, view.window.bar_color);
  state.clear(viewport.corner, viewport.corner + viewport.size, view.window.background);
  state.draw_calls = 0;
  const std::span<const Batch> batches = list.batches();
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const std::size_t end = i + 1 < batches.size() ? batches[i + 1].first : list.instances().size();
    if (batches[i].tile_pass != 0) state.draw_tiles(batches[i], view);
    if (end > batches[i].first) state.draw_batch(batches[i], end - batches[i].first, view);
  }
}

void Renderer::present() { state_->frame.value().copy_to_screen(); }

void Renderer::finish() { glFinish(); }

Image Renderer::read_pixels() { return state_->frame.value().read(); }

std::uint32_t Renderer::draw_calls() const { return state_->draw_calls; }

}  // namespace phame
