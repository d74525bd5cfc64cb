#pragma once

namespace phame {

struct World;

/// Each scene has its own prefabs, so a kept value that names one is made to name the new scene's of the same name, or
/// `none` if that has no such prefab.
void rename_kept_prefabs(World& world);

}  // namespace phame
