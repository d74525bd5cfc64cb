#include <array>
#include <optional>
#include <stdexcept>

#include "gl/array_texture.hpp"
#include "gl/framebuffer.hpp"
#include "gl/passes/filter_renderer.hpp"
#include "gl/passes/pass_runner.hpp"
#include "gl/passes/stage_picture.hpp"
#include "gl/program.hpp"
#include "gl/shader_source.hpp"
#include "gl/sheets.hpp"
#include "gl/solids/scene_renderer.hpp"
#include "gl/tile_renderer.hpp"
#include "gl/vertex_array.hpp"
#include "phame/gl_renderer.hpp"
#include "render/filters/drawn_area.hpp"
#include "render/frame_builder.hpp"
#include "world/effects/effects.hpp"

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
  GLint downwards = program.uniform("downwards");
  GLint sheet_scale = program.uniform("sheet_scale");
  GLint target_corner = program.uniform("target_corner");
  GLint erasing = program.uniform("erasing");
  GLint turned_clip = program.uniform("turned_clip");
};

/// Adding is left to the shader, and so is erasing from an opaque picture, which goes down to its background.
void set_blend(Blend blend, bool is_opaque) {
  if (blend == Blend::erase && !is_opaque) return glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
  if (blend == Blend::multiply) return glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glBlendFuncSeparate(GL_ONE, blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

/// Where a list is drawn: the target is the part of its drawable from `corner` on.
struct Destination {
  Pixels drawable;
  Pixels corner;
  /// It has just been filled with the background.
  bool is_opaque;
  /// The default framebuffer, whose first row is its bottom one.
  bool is_screen = false;
  /// A host has drawn on that background.
  bool is_drawn_on = false;

  [[nodiscard]] float downwards() const { return is_screen ? -1 : 1; }

  /// The target's rectangle for one of the drawable.
  [[nodiscard]] Clip part(Pixels min, Pixels max) const {
    return is_screen ? Clip{{min.x, drawable.y - max.y}, {max.x, drawable.y - min.y}}
                     : Clip{min - corner, max - corner};
  }
};

}  // namespace

struct GlRenderer::State {
  explicit State(const RendererPort& owner) : port(owner) {
    clear_sheet.write(0, {0, 0}, {1, 1}, std::array<std::uint8_t, 4>{}.data());
  }

  /// A host may have drawn since this last did.
  void claim_context() const {
    vertex_array.bind();
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    for (const GLenum unused : {GL_DITHER, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE}) glDisable(unused);
  }

  /// Of any sheet.
  const Texture& texture(std::uint32_t sheet, bool needs_mipmaps = true) {
    if (!is_pass(sheet)) return sheets.find(sheet, builder.atlas(), view->assets);
    if (needs_mipmaps) passes.make_mipmaps(sheet);
    return passes.picture(sheet).texture();
  }

  void draw_batch(const DrawList& list, std::size_t index, const Destination& to) {
    const Batch& batch = list.batches()[index];
    const std::size_t count = list.instances_of(index).size();
    const Texture& sheet =
        texture(batch.material.sheet, is_pass(batch.material.sheet) && shrinks_pictures(list, index));
    // Turned clips are rare, so they share their shaders.
    constexpr std::uint8_t for_turned_clip = feature::all & ~feature::polygon;
    const std::uint8_t features = batch.material.features | (batch.clip.turned != 0 ? for_turned_clip : 0);
    const Shader& shader = shaders[features] ? *shaders[features] : shaders[features].emplace(features);
    shader.program.use();
    sheet.bind(sheet_unit);
    const glm::vec2 drawable(to.drawable);
    const glm::vec2 corner(to.is_screen ? Pixels(0, to.drawable.y) : to.corner);
    const glm::vec2 sheet_size(sheet.size());
    const glm::vec4 background = premultiplied(view->window.background);
    glUniform2f(shader.drawable, drawable.x, drawable.y);
    glUniform1f(shader.downwards, to.downwards());
    glUniform2f(shader.target_corner, corner.x, corner.y);
    glUniform2f(shader.sheet_scale, 1 / sheet_size.x, 1 / sheet_size.y);
    glUniform4f(shader.erasing, background.r, background.g, background.b, batch.blend == Blend::erase ? 1 : 0);
    glUniform1ui(shader.turned_clip, batch.clip.turned);
    glUniform1ui(shader.first_instance, batch.first);
    set_blend(batch.blend, to.is_opaque);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    ++draw_calls;
    if (batch.blend != Blend::multiply || to.is_opaque) return;
    // Where there is nothing to multiply, it is drawn as it is.
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    ++draw_calls;
  }

  void draw_tiles(std::size_t index, const Destination& to, bool is_first) {
    const Texture& atlas = texture(0);
    atlas.bind(sheet_unit);
    set_blend(Blend::normal, to.is_opaque);
    // Over the bare background the shader does the blending, which spares reading every pixel back.
    const bool replaces = is_first && to.is_opaque && !to.is_drawn_on;
    const glm::vec4 on_black = premultiplied(view->window.background);
    const glm::vec4 backdrop = replaces ? glm::vec4(on_black.r, on_black.g, on_black.b, 1) : glm::vec4(0);
    if (replaces) glDisable(GL_BLEND);
    tiles.draw(builder.tile_passes()[index], index, {to.drawable, to.downwards(), backdrop}, atlas.size());
    glEnable(GL_BLEND);
    ++draw_calls;
  }

  void draw_list(const DrawList& list, const Destination& to) {
    table.write(std::as_bytes(list.table()));
    instances.write(std::as_bytes(list.instances()));
    glViewport(-to.corner.x, -to.corner.y, to.drawable.x, to.drawable.y);
    const std::span<const Batch> batches = list.batches();
    const std::uint32_t calls_before = draw_calls;
    for (std::size_t i = 0; i < batches.size(); ++i) {
      const Clip clip = to.part(batches[i].clip.min, batches[i].clip.max);
      scissor(clip.min, clip.max);
      if (batches[i].tile_pass != 0) draw_tiles(batches[i].tile_pass - 1, to, draw_calls == calls_before);
      if (!list.instances_of(i).empty()) draw_batch(list, i, to);
    }
  }

  void draw_pass(const Pass& pass, const Framebuffer& target) {
    switch (pass.kind) {
      case Pass::Kind::boxes:
        pass.accumulates || pass.is_opaque ? target.draw_into() : target.clear();
        if (pass.is_opaque) fill({0, 0}, pass.size, view->window.background);
        return draw_list(pass.list, {pass.drawable, pass.corner, pass.is_opaque});
      case Pass::Kind::filter:
        // An author's shader may `discard`.
        pass.step.shader == FilterStep::Shader::authored ? target.clear() : target.draw_into();
        ++draw_calls;
        return filters.draw(pass.step, pass.size, bind_sheet);
      case Pass::Kind::scene: draw_calls += scenes.draw(builder.scene(pass), target, passes.pool(), bind_sheet); return;
    }
  }

  /// Draws all that the builder has made but its list.
  void draw_passes(const WorldView& of, bool is_frame) {
    view = &of;
    draw_calls = 0;
    claim_context();
    sheets.update_atlas(builder.atlas());
    tiles.upload(builder.tile_passes());
    passes.run(builder.passes(), builder.wanted(), is_frame,
               [this](const Pass& pass, const Framebuffer& target) { draw_pass(pass, target); });
  }

  void bind_target(const PassTarget& target) {
    const Pixels drawable = target.viewport.drawable;
    if (target.is_screen) {
      glBindFramebuffer(GL_FRAMEBUFFER, 0);
      glEnable(GL_SCISSOR_TEST);
    } else {
      if (!frame || frame->size() != drawable) frame.emplace(Framebuffer::Shape{drawable});
      frame->draw_into();
    }
  }

  void run_host_passes(std::span<const RenderPass> all, const PassTarget& target) {
    for (const RenderPass& pass : all) {
      glViewport(0, 0, target.viewport.drawable.x, target.viewport.drawable.y);
      glDisable(GL_SCISSOR_TEST);
      set_blend(Blend::normal, true);
      pass(target);
      claim_context();
      bind_target(target);
    }
  }

  void draw_stage(const PassTarget& target) {
    const Viewport& viewport = target.viewport;
    const WindowSettings& window = view->window;
    if (const Layer& layer = builder.filtered_stage(); layer.sheet != 0) {
      ++draw_calls;
      return StagePicture{&texture(layer.sheet), layer.area, viewport, window.background, window.bar_color}.draw(
          filters, target.is_screen ? StagePicture::Rows::bottom_first : StagePicture::Rows::top_first);
    }
    const Destination to{viewport.drawable, {0, 0}, true, target.is_screen, !port.before_world.empty()};
    const Clip stage = to.part(viewport.corner, Pixels(viewport.corner) + Pixels(viewport.size));
    if (viewport.size != viewport.drawable) fill({0, 0}, viewport.drawable, window.bar_color);
    fill(stage.min, stage.max, window.background);
    run_host_passes(port.before_world, target);
    draw_list(builder.list(), to);
  }

  void draw_frame(const Frame& wanted, bool on_screen) {
    const PassTarget target{fit_stage(wanted.world.window, wanted.drawable), on_screen};
    builder.build(wanted.world, target.viewport, PoseReader(wanted.world, wanted.history, wanted.blend),
                  port.before_world.empty() ? FrameBuilder::Ground::background : FrameBuilder::Ground::any);
    draw_passes(wanted.world, true);
    bind_target(target);
    draw_stage(target);
    run_host_passes(port.after_world, target);
  }

  const RendererPort& port;
  FrameBuilder builder{std::min(max_atlas_side, Texture::max_side())};
  VertexArray vertex_array;
  Sheets sheets;
  ArrayTexture table{table_unit};
  ArrayTexture instances{instances_unit};
  TileRenderer tiles{sheet_unit, cells_unit};
  /// Each is compiled when a batch first needs it.
  std::array<std::optional<Shader>, feature::all + 1> shaders;
  PassRunner passes;
  FilterRenderer filters;
  SceneRenderer scenes;
  Texture clear_sheet{Texture::spare_unit, Texture::Format::colors, {1, 1}};
  BindSheet bind_sheet = [this](std::uint32_t sheet, int unit) {
    (sheet != 0 ? texture(sheet) : clear_sheet).bind(unit);
  };
  std::optional<Framebuffer> frame;
  /// Set while it is being drawn.
  const WorldView* view = nullptr;
  std::uint32_t draw_calls = 0;
};

GlRenderer::GlRenderer(GlLoader loader) {
  if (gladLoadGL(reinterpret_cast<GLADloadfunc>(loader)) < GLAD_MAKE_VERSION(3, 3)) {
    throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
  }
  state_ = std::make_unique<State>(*this);
}

GlRenderer::~GlRenderer() = default;

void GlRenderer::forget() { state_ = std::make_unique<State>(*this); }

void GlRenderer::draw(const Frame& frame) { state_->draw_frame(frame, false); }
void GlRenderer::show(const Frame& frame) { state_->draw_frame(frame, true); }

void GlRenderer::keep_up(const WorldView& view) {
  if (!any_accumulates(view)) return;
  state_->builder.build_textures(view, PoseReader(view), 0);
  state_->draw_passes(view, false);
}

std::optional<Image> GlRenderer::read_texture(const WorldView& view, std::string_view name) {
  State& state = *state_;
  const NodeId node = view.effects != nullptr ? view.effects->render_texture_named(name) : 0;
  if (node == 0) return std::nullopt;
  state.builder.build_textures(view, PoseReader(view), node);
  state.draw_passes(view, false);
  const std::span<const std::uint32_t> wanted = state.builder.wanted();
  const bool has_pixels = !wanted.empty() && state.builder.passes()[wanted[0]].serial == view.nodes.record(node).serial;
  return has_pixels ? state.passes.picture(wanted[0]).read() : Image{};
}

void GlRenderer::prepare(const WorldView& view) {
  std::vector<GlslError::Mistake> mistakes;
  for (const ShaderCode& code : view.effects->shaders()) {
    try {
      if (code.use == ShaderCode::Use::filter) state_->filters.compiled(code);
      if (code.use == ShaderCode::Use::mesh) state_->scenes.check(code);
    } catch (const GlslError& error) {
      mistakes.insert(mistakes.end(), error.mistakes.begin(), error.mistakes.end());
    }
  }
  if (!mistakes.empty()) throw GlslError(std::move(mistakes));
}

void GlRenderer::finish() { glFinish(); }

Image GlRenderer::read_pixels() { return state_->frame.value().read(); }

std::uint32_t GlRenderer::draw_calls() const { return state_->draw_calls; }

std::size_t GlRenderer::targets() const { return state_->passes.pool().alive(); }

}  // namespace phame
