#include "phame/game.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>
#include <utility>

#include "base/utf8.hpp"
#include "compile/program/names_to_values.hpp"
#include "render/viewport.hpp"
#include "runtime/host/host_orders.hpp"
#include "runtime/host/host_reading.hpp"
#include "runtime/host/variants.hpp"
#include "runtime/replays/recorder.hpp"
#include "runtime/session.hpp"
#include "schema/buttons.hpp"
#include "world/saving/stored.hpp"
#include "world/state/state_hash.hpp"

namespace phame {
namespace {

Session& loaded(const std::unique_ptr<Session>& session) {
  if (!session->world) throw std::logic_error("the game could not be loaded:\n" + session->errors);
  return *session;
}

Session& started(const std::unique_ptr<Session>& session) {
  if (loaded(session).next_tick() == 0) throw std::logic_error("a game has no state until it has started");
  return *session;
}

Session& between_ticks(const std::unique_ptr<Session>& session) {
  if (session->is_playing)
    throw std::logic_error("what a script calls may only read the game: give a result, or listen for an event");
  return *session;
}

/// Gives what `work` does, with what does not fit thrown as the host's mistake.
template <typename Work>
auto for_host(std::string_view verb, std::string_view name, Work work) {
  try {
    return work();
  } catch (const Unfit& unfit) {
    throw std::invalid_argument(fmt::format("cannot {} '{}': {}", verb, name, unfit.what()));
  } catch (const RunError& error) {
    throw std::invalid_argument(fmt::format("cannot {} '{}': {}", verb, name, error.what()));
  }
}

void give_order(Session& session, Cue::Kind kind, std::string_view name, const Variant& value) {
  if (!session.running || session.plays_recording()) return;
  const bool is_set = kind == Cue::Kind::set;
  const auto order = std::make_shared<const JsonValue>(named_json(name, value));
  for_host(is_set ? "set" : "send", name, [&] {
    (is_set ? check_global : check_event)(*session.world, session.program.scenes[session.scene], *order);
  });
  session.apply({.kind = kind, .value = order});
}

void check_input(const InputEvent& event) {
  if (event.input >= button_count) throw std::invalid_argument(fmt::format("there is no button {}", event.input));
  if (!std::isfinite(event.pointer.x) || !std::isfinite(event.pointer.y))
    throw std::invalid_argument("the pointer's place is not finite");
  if (find_invalid_utf8(event.text) != std::string_view::npos) throw std::invalid_argument("the text is not UTF-8");
}

}  // namespace

InputId button_named(std::string_view name) {
  if (const auto button = find_button(name)) return *button;
  // Among no actions, so that only buttons are offered.
  const std::string fix = value_named(name, Type::input, Scene{}, Program{}).fix;
  throw std::invalid_argument(with_fix(fmt::format("there is no key or button '{}'", name), fix));
}

Game::Game(const std::filesystem::path& path, GameOptions options) : Game(path, std::move(options), {}) {}

Game::Game(const std::filesystem::path& path, GameOptions options, const ToolOptions& tool_options)
    : session_(std::make_unique<Session>(path, std::move(options), tool_options)) {}

Game::~Game() = default;

void Game::start() {
  if (next_tick() == 0) step();
}

void Game::step() {
  if (!between_ticks(session_).running) return;
  session_->step();
  session_->host.tell_listeners();
}

void Game::quit() {
  between_ticks(session_).apply({Cue::Kind::quit});
  session_->host.tell_listeners();
}

bool Game::running() const { return session_->running; }
int Game::status() const { return session_->status; }
const std::string& Game::errors() const { return session_->errors; }
std::uint64_t Game::tick() const { return session_->tick; }
std::uint64_t Game::next_tick() const { return session_->world ? session_->next_tick() : 0; }
double Game::tick_rate() const { return loaded(session_).window().tick_rate; }
bool Game::is_replay() const { return session_->playback.has_value(); }

void Game::feed(InputEvent event) {
  if (session_->world && !session_->world->ui.admit(event)) return;
  check_input(event);
  if (!between_ticks(session_).plays_recording())
    session_->apply({Cue::Kind::input, {std::move(event), InputState::Holder::device}});
}

void Game::set(std::string_view name, const Variant& value) {
  give_order(between_ticks(session_), Cue::Kind::set, name, value);
}

void Game::send(std::string_view event, const std::map<std::string, Variant>& fields) {
  give_order(between_ticks(session_), Cue::Kind::send, event, fields);
}

void Game::set_fullscreen(bool fullscreen) {
  between_ticks(session_).apply({fullscreen ? Cue::Kind::fullscreen : Cue::Kind::windowed});
}

void Game::fit_to(Extent drawable) {
  if (loaded(session_).window().scale != ScaleMode::expand || is_replay()) return;
  between_ticks(session_).apply({.kind = Cue::Kind::resize, .stage_size = viewport(drawable).stage_size});
}

Variant Game::get(std::string_view name) const {
  started(session_).start_reading();
  return for_host("get", name, [&] { return read_path(*session_->world, name); });
}

void Game::on(std::string_view event, Listener listener) {
  for_host("listen for", event, [&] { loaded(session_).host.listen(event, std::move(listener)); });
}

WindowRequest Game::window() const {
  const WindowSettings& settings = loaded(session_).window();
  return {settings.title, settings.size, session_->world->globals[engine_global::fullscreen].flag(), settings.vsync};
}

Viewport Game::viewport(Extent drawable) const { return fit_stage(loaded(session_).window(), drawable); }
const WorldView& Game::view() const { return loaded(session_).view(); }
std::string_view Game::copied_text() const { return loaded(session_).world->requests.copied; }
bool Game::has_sounds() const { return !session_->program.assets.sounds.empty(); }

std::span<const VoiceCommand> Game::sound_commands() const {
  return loaded(session_).world->sounds.voices().commands();
}

std::vector<VoiceCommand> Game::sounds_playing() const {
  return loaded(session_).world->sounds.voices().start_commands();
}

std::shared_ptr<const Game::Snapshot> Game::snapshot() const {
  loaded(session_);
  return std::make_shared<const Snapshot>(between_ticks(session_));
}

void Game::restore(const Snapshot& snapshot) { between_ticks(session_).restore(snapshot); }

std::uint64_t Game::state_hash() const { return hash_state(*started(session_).world, session_->sources); }

std::string Game::write_replay(const std::filesystem::path& path) const {
  started(session_);
  if (!phame::is_replay(path)) return "the name of a replay ends in .replay.yaml";
  Recorder recorder(between_ticks(session_), path, Recorder::ScenePath::absolute);
  recorder.finish();
  return recorder.problem();
}

}  // namespace phame
