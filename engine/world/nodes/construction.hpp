#pragma once

#include <vector>

#include "compile/program/program.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

struct DerivedProperty;
struct World;

/// Makes nodes from their classes: first the whole tree, then its values in file order, then its binds and scripts.
class Construction {
 public:
  explicit Construction(World& world) : world_(world) {}

  /// A node and its children, with their constant values. `with` may replace any before `initialise`.
  NodeId create(ClassId class_id, NodeId parent) { return create(class_id, parent, 0); }
  void initialise(NodeId top);
  /// A node without a parent, of a class whose values are all constants.
  NodeId create_outside(ClassId class_id);
  /// Fills the empty stage with a scene, whose scripts it queues.
  void build_scene(const Scene& scene);

  // The parts of the above, for a stored state, which brings its own children and values.
  /// Gives the empty stage the scene's class.
  void dress_stage(const Scene& scene);
  NodeId create_bare(ClassId class_id, NodeId parent);
  /// Tells those who keep lists of nodes of a new one. They rely on hearing of the oldest first.
  void enlist(NodeId node);

  [[nodiscard]] bool under_way() const { return depth_ > 0; }
  // While it is, the interpreter asks before it reads. A node's own values are worked out when they are needed; to read
  // those of a later node, or a later global, is an error.
  void need(NodeId node, Bank bank, std::uint32_t offset);
  void need_derived(NodeId node, const DerivedProperty& property);
  /// `arguments` is an offset in the arena.
  void need_for(Builtin builtin, std::uint32_t arguments, std::uint32_t count);

 private:
  struct Running {
    NodeId node;
    const Initialiser* initialiser;
    bool operator==(const Running&) const = default;
  };
  class Depth;

  NodeId create(ClassId class_id, NodeId parent, NodeId root);
  void create_children(NodeId node, const NodeClass& made, NodeId root);
  const NodeSeed& seed_of(ClassId class_id);
  void list_parents_first(NodeId node);
  void initialise_globals(const Scene& scene);
  void give_values_from(std::size_t first);
  void give_values(NodeId node);
  /// Makes the children of the pending map whose `map` or `rows` had to be worked out, and lists them after its own.
  void list_late_children(std::size_t index);
  void place_on_map(NodeId node);
  void start_model(NodeId node);
  void start_bound_text(NodeId node, const Initialiser& initialiser);
  void start_behaviour(std::size_t first);
  void run(NodeId node, const Initialiser& initialiser);
  /// Runs those of a node's initialisers that its size depends on and, if asked, its place.
  void need_shape(NodeId node, bool placed);
  [[nodiscard]] bool is_wanted(NodeId node, const Initialiser& initialiser, std::uint32_t component) const;

  World& world_;
  std::vector<NodeSeed> seeds_;
  /// The nodes being initialised; one spawned meanwhile adds its own at the end.
  std::vector<NodeId> pending_;
  std::vector<Running> running_;
  /// Bound texts that could not be worked out at their turn, to try again when all nodes have their values.
  std::vector<Running> late_texts_;
  int depth_ = 0;
};

}  // namespace phame
