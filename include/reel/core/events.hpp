// A queue that separates who causes a thing from who reacts to it.
#pragma once

#include <cstddef>
#include <reel/core/handlers.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace reel {

template <class... Kinds>
class Events {
 public:
  template <class Event>
  void send(Event event) {
    queue_.emplace_back(std::move(event));
  }

  /// Hands each event, oldest first, to the handler that takes its type, and empties the queue.
  /// Events that a handler sends are handled in the same call; those with no handler are dropped.
  template <class... Each>
  void handle(Each&&... each) {
    detail::Handlers handlers{std::forward<Each>(each)...};
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      auto event = std::move(queue_[next]);
      detail::dispatch(handlers, event);
    }
    queue_.clear();
  }

  /// Makes room, so that sending allocates nothing.
  void reserve(int count) { queue_.reserve(count); }
  bool empty() const { return queue_.empty(); }

  template <class F>
  void fields(F&& field) {
    field("queue", queue_);
  }

 private:
  std::vector<std::variant<Kinds...>> queue_;
};

}  // namespace reel
