#pragma once

union SDL_Event;

namespace phame {

/// SDL's game controller subsystem, which sends a pad's events only while that pad is open. Where it cannot be had, the
/// game plays on without pads.
class PadDevices {
 public:
  PadDevices();
  ~PadDevices();
  PadDevices(const PadDevices&) = delete;
  PadDevices& operator=(const PadDevices&) = delete;

  /// Opens and closes pads as they come and go. Those that were there from the start are announced the same way.
  void follow(const SDL_Event& event) const;

 private:
  bool started_ = false;
};

}  // namespace phame
