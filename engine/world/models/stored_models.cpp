#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {

void Models::describe(NodeId node, Archive& archive) {
  ModelInstances& instances = world_.space3d.models();
  if (world_.nodes.kind(node) == NodeKind::model_part) {
    // So that it is stored too. It is the model that says which parts are its own.
    NodeId owner = instances.needed_by(node)[0];
    return archive.node("part_of", owner);
  }
  ModelInstance& instance = instances.of(node);
  archive.nodes("parts", instance.parts);
  if (instance.parts.empty()) {
    instance.started = true;
    return;
  }
  archive.numbers("weights", instance.weights);
  archive.flag("finished", instance.finished);
  if (archive.is_reading()) {
    instance.started = true;
    instance.asset = world_.nodes.look(node)[look_offset(NodeKind::model, "model")].integer();
    require_fit(instance.asset != 0 && instance.parts.size() == model_of(instance).parts.size() &&
                    instance.weights.size() == model_of(instance).weights.size(),
                "a model has other parts");
    for (std::uint32_t i = 0; i < instance.parts.size(); ++i) {
      const NodeId part = instance.parts[i];
      require_fit(world_.nodes.kind(part) == NodeKind::model_part && instances.needed_by(part)[0] == 0,
                  "a node is not a part");
      instances.link(part, node, i);
    }
    instance.layers.clear();
  }
  describe_layers(instance, archive);
}

void Models::describe_layers(ModelInstance& instance, Archive& archive) const {
  const Model& model = model_of(instance);
  archive.each("layers", instance.layers, [&model](Archive& item, ModelInstance::Layer& layer) {
    std::string name = layer.animation != ModelPart::none ? model.animations[layer.animation].name : "";
    item.text("animation", name);
    layer.animation = name.empty() ? ModelPart::none : model.find_animation(name).value_or(ModelPart::none);
    item.number("time", layer.time, -Archive::largest);
    item.flag("looping", layer.looping);
    item.number("share", layer.share, 0, 1);
    item.number("fade_seconds", layer.fade_seconds, layer.share < 1 ? 0x1p-1000 : -Archive::largest);
  });
  require_fit(!instance.layers.empty() && instance.layers[0].share == 1, "a model has no pose to fade from");
}

}  // namespace phame
