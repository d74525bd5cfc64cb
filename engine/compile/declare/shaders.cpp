#include "compile/declare/shaders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/color.hpp"
#include "base/files.hpp"
#include "base/look_alikes.hpp"
#include "base/utf8.hpp"
#include "compile/declare/glsl_text.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/type_rules.hpp"
#include "document/source_text.hpp"

namespace phame {
namespace {

struct UniformKind {
  std::string_view glsl;
  Type type;
  /// What GLSL gives one that is never set.
  const char* zero;
};

/// The first that fits is taken.
constexpr auto uniform_kinds = std::to_array<UniformKind>({
    {"float", Type::number, "0"},
    {"int", Type::number, "0"},
    {"bool", Type::boolean, "false"},
    {"vec2", Type::vec2, "0"},
    {"vec3", Type::vec3, "0"},
    {"vec4", Type::rect, "0"},
    {"vec4", Type::color, "transparent"},
    {"vec3", Type::color, "black"},
    {"sampler2D", Type::texture, "none"},
});

bool is_given_by_engine(std::string_view name, ShaderCode::Use use) {
  constexpr auto to_filters = std::to_array<std::string_view>({"uTexture", "uOriginal", "uTexelSize", "uPass"});
  return name == "uTime" || (use == ShaderCode::Use::filter && std::ranges::count(to_filters, name) != 0);
}

/// The value itself if it is code, else the file that it names.
const DocNode& read_glsl(Unit& unit, const DocNode& value) {
  const DocNode& scalar = scalar_of(unit, value, "GLSL, or the path of a file that holds it");
  const std::string& text = scalar.text;
  if (text.size() > limits::shader_bytes.most) unit.fail_limit(limits::shader_bytes, value.at);
  if (text.find_first_of("{;") != std::string::npos) return scalar;

  const std::filesystem::path path = unit.documents.resolve(text, value.at);
  FileContents file = read_file(path, limits::shader_bytes.most);
  if (file.too_large) unit.fail_limit(limits::shader_bytes, value.at);
  if (!file.problem.empty()) {
    unit.fail(ErrorKind::unreadable_file, value.at, fmt::format("cannot read '{}': {}", path.string(), file.problem));
  }
  const DocNode& code = unit.documents.literal(path.string(), to_source_text(std::move(file.bytes)));
  if (const auto error = find_encoding_error(code.text, code.at.file)) {
    unit.fail(error->kind, error->at, error->message, error->fix);
  }
  return code;
}

/// What a value looks like, where nothing states its type.
Type apparent_type(const SceneSymbols& scene, const DocNode& value) {
  if (value.is(DocNode::Kind::sequence)) {
    return value.items.size() < 3 ? Type::vec2 : value.items.size() == 3 ? Type::vec3 : Type::rect;
  }
  if (value.flag().has_value()) return Type::boolean;
  if (parse_color(value.text)) return Type::color;
  const std::string path = to_lower(value.text);
  const bool is_file = path.ends_with(".png") || path.ends_with(".jpg") || path.ends_with(".jpeg");
  return is_file || scene.scene->assets.contains(value.text) ? Type::texture : Type::number;
}

class ShaderDeclarer {
 public:
  ShaderDeclarer(Unit& unit, ClassSymbol& owner, ShaderCode::Use use, const DocNode& written)
      : unit_(unit), owner_(owner), glsl_(written.text), code_{use, &written, {}, {}, glsl_.mentions("uTime")} {}

  void declare(const DocNode* uniforms) {
    if (const auto found = find_look_alike(glsl_.text()))
      unit_.fail(ErrorKind::bad_glsl, locate(*code_.written, found->offset, unit_.sources), found->complaint());
    unit_.cost.add(glsl_.text().size() * 10, owner_.at);
    check_entry_point();
    for (const DocNode::Entry& entry : entries_of(unit_, uniforms, "a mapping of names to values")) {
      attempt([&] { add_given(entry); });
    }
    for (const GlslText::Uniform& declared : glsl_.uniforms()) add_declared(declared);
    code_.text = glsl_.text();
    add_var(uniforms != nullptr ? uniforms->at : code_.written->at);

    auto& all = unit_.program.shaders;
    const auto same = std::ranges::find_if(all, [this](const ShaderCode& other) {
      return other.use == code_.use && other.text == code_.text && other.uniforms == code_.uniforms;
    });
    if (same == all.end()) {
      if (const Limit* passed = glsl_.passed_limit()) unit_.fail_limit(*passed, code_.written->at);
      unit_.cost.add(CheckingCost::shader, owner_.at);
    }
    owner_.shader = static_cast<std::uint32_t>(same - all.begin()) + 1;
    if (same == all.end()) all.push_back(std::move(code_));
  }

 private:
  void check_entry_point() {
    const bool is_filter = code_.use == ShaderCode::Use::filter;
    code_.shades = glsl_.defines("vec4", "shade");
    code_.displaces = glsl_.defines("vec3", "displace");
    if (!is_filter && (glsl_.defines("vec3", "shade") || glsl_.defines("vec4", "displace"))) {
      return unit_.report(ErrorKind::bad_glsl, code_.written->at, "shade gives a vec4, and displace a vec3");
    }
    if (is_filter ? glsl_.mentions("filterPixel") : code_.shades || code_.displaces) return;
    unit_.report(
        ErrorKind::bad_glsl, code_.written->at,
        fmt::format("this GLSL does not define '{}'", is_filter ? "vec4 filterPixel(vec2 uv)" : "vec4 shade()"),
        glsl_.mentions("main") ? "write that in place of main, and return the colour" : "");
  }

  void add(const std::string& name, const UniformKind& kind, const DocNode& value, SourceLocation at) {
    if (const auto first = std::ranges::find(code_.uniforms, name, &ShaderCode::Uniform::name);
        first != code_.uniforms.end()) {
      return unit_.report_twice(name, at, {});
    }
    code_.uniforms.push_back({name, std::string(kind.glsl), kind.type, 0});
    values_.entries.push_back({&unit_.documents.keep({DocNode::Kind::scalar, false, at, name, {}, {}}), &value});
  }

  void add_given(const DocNode::Entry& entry) {
    const TypedName name = unit_.parser(*entry.key).whole_typed_name();
    if (is_given_by_engine(name.name, code_.use)) {
      unit_.fail(ErrorKind::bad_name, name.at, fmt::format("the engine gives '{}' its value", name.name));
    }
    unit_.cost.add(glsl_.text().size() / 4, name.at);
    if (!glsl_.mentions(name.name)) {
      std::vector<std::string> names;
      for (const GlslText::Uniform& declared : glsl_.uniforms()) names.push_back(declared.name);
      unit_.report(ErrorKind::unknown_key, name.at, fmt::format("the GLSL has no '{}'", name.name),
                   did_you_mean(name.name, names));
    }
    const SceneSymbols& scene = *owner_.scope.scene;
    const Type type = name.type ? resolve_type(unit_, scene, *name.type) : apparent_type(scene, *entry.value);
    if (type == Type::error) return;
    const auto declared = std::ranges::find(glsl_.uniforms(), name.name, &GlslText::Uniform::name);
    const bool is_declared = declared != glsl_.uniforms().end();
    const auto* kind = std::ranges::find_if(uniform_kinds, [&](const UniformKind& one) {
      return one.type == type && (!is_declared || one.glsl == declared->type);
    });
    if (kind == uniform_kinds.end() && is_declared)
      kind = std::ranges::find(uniform_kinds, declared->type, &UniformKind::glsl);
    if (kind == uniform_kinds.end()) {
      unit_.fail(ErrorKind::type_mismatch, name.at,
                 fmt::format("a uniform cannot be a {}", is_declared ? declared->type : unit_.name(type)),
                 "use a number, bool, vector, colour or texture");
    }
    add(name.name, *kind, *entry.value, name.at);
  }

  /// Those that the scene can set are declared by the engine, whether or not the author has done so too.
  void add_declared(const GlslText::Uniform& declared) {
    const auto* kind = std::ranges::find(uniform_kinds, declared.type, &UniformKind::glsl);
    const bool is_taken = is_given_by_engine(declared.name, code_.use) || values_.find(declared.name) != nullptr;
    if (kind == uniform_kinds.end()) return;
    const SourceLocation at = locate(*code_.written, declared.offset, unit_.sources);
    if (declared.is_elaborate) {
      return unit_.report(ErrorKind::bad_glsl, at, "a uniform cannot be an array, or be given its value in the GLSL",
                          "give it one value under uniforms, or make it const");
    }
    if (!is_taken) add(declared.name, *kind, unit_.documents.literal("uniforms", kind->zero), at);
    glsl_.drop(declared);
  }

  void add_var(SourceLocation at) {
    if (code_.uniforms.empty()) return;
    if (code_.uniforms.size() > limits::uniforms.most) unit_.fail_limit(limits::uniforms, at);
    const auto textures = std::ranges::count(code_.uniforms, Type::texture, &ShaderCode::Uniform::type);
    if (std::cmp_greater(textures, limits::uniform_textures.most)) unit_.fail_limit(limits::uniform_textures, at);
    std::vector<Field> fields;
    fields.reserve(code_.uniforms.size());
    for (const ShaderCode::Uniform& uniform : code_.uniforms) fields.push_back({uniform.name, uniform.type});
    const Type type = unit_.program.types.with_fields(TypeInfo::Kind::record, {}, std::move(fields));
    for (ShaderCode::Uniform& uniform : code_.uniforms) uniform.offset = unit_.info(type).field(uniform.name)->offset;

    values_.at = at;
    ValueSymbol* var = owner_.scope.scene->add_value({"uniforms", at, owner_.scope, &unit_.documents.keep(values_)});
    var->type = type;
    owner_.vars[var->name] = owner_.uniforms = var;
    owner_.vars_in_order.push_back(var);
  }

  Unit& unit_;
  ClassSymbol& owner_;
  GlslText glsl_;
  ShaderCode code_;
  /// A value for every uniform, under its bare name.
  DocNode values_{DocNode::Kind::mapping, false, {}, {}, {}, {}};
};

/// Gives other values to some of the uniforms of a prefab's shader.
void override_uniforms(Unit& unit, ClassSymbol& owner, const DocNode& given) {
  if (owner.uniforms == nullptr) {
    unit.fail(ErrorKind::missing_key, given.at, "uniforms need a 'glsl' that uses them");
  }
  ValueSymbol value = *owner.uniforms;
  DocNode merged = *value.written;
  std::vector<std::string> names;
  for (DocNode::Entry& entry : merged.entries) {
    names.push_back(entry.key->text);
    if (const DocNode* other = given.find(entry.key->text)) entry.value = other;
  }
  if (!entries_of(unit, &given, "a mapping of names to values").empty()) check_keys(unit, given, names, "uniforms");
  value.written = &unit.documents.keep(std::move(merged));
  value.scope = owner.scope;
  owner.uniforms = owner.scope.scene->add_value(std::move(value));
}

}  // namespace

std::optional<ShaderCode::Use> shader_use(NodeKind kind) {
  if (kind == NodeKind::shader) return ShaderCode::Use::filter;
  if (kind == NodeKind::mesh) return ShaderCode::Use::mesh;
  return std::nullopt;
}

void declare_shader(Unit& unit, ClassSymbol& owner) {
  const auto use = shader_use(owner.kind);
  if (!use || owner.mappings.empty()) return;
  const DocNode* glsl = owner.mappings[0]->find("glsl");
  const DocNode* uniforms = owner.mappings[0]->find("uniforms");
  const bool declared = attempt([&] {
    if (glsl != nullptr) return ShaderDeclarer(unit, owner, *use, read_glsl(unit, *glsl)).declare(uniforms);
    if (use == ShaderCode::Use::filter) unit.fail(ErrorKind::missing_key, owner.at, "a shader needs 'glsl'");
    owner.shader = owner.base->shader;
    owner.uniforms = owner.base->uniforms;
    if (uniforms != nullptr && !owner.base->broken) override_uniforms(unit, owner, *uniforms);
  });
  owner.broken = owner.broken || !declared;
}

}  // namespace phame
