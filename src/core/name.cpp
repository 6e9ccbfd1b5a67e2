#include <map>
#include <mutex>
#include <reel/core/name.hpp>
#include <string>

namespace reel {

Name Name::intern(std::string_view text) {
  // Never freed, so that a name stays good in the destructors of static objects too.
  static auto* const known = new std::map<std::string, Name, std::less<>>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  auto found = known->find(text);
  if (found == known->end()) {
    found = known->emplace(text, Name()).first;
    found->second.text_ = found->first.c_str();
    found->second.hash_ = hash_of(found->first.c_str());
  }
  return found->second;
}

}  // namespace reel
