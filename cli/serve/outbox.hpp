// The stream under a WebSocket. What is written to it waits, so that one system call sends all that has
// gathered.
#pragma once

#include "web_caller.hpp"
// After that.
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace reel::cli {

class Outbox {
  using Problem = boost::system::error_code;

 public:
  /// `filling` is called when bytes come to an empty outbox.
  Outbox(WebSocketLine line, std::function<void()> filling)
      : line_(std::move(line)), filling_(std::move(filling)) {
    Problem ignored;
    line_.non_blocking(true, ignored);
  }

  std::size_t size() const { return bytes_.size(); }

  /// Sends as much as the system takes at once. Gives false if the line is broken.
  bool flush() {
    Problem problem;
    bytes_.erase(0, line_.send(boost::asio::buffer(bytes_), 0, problem));
    return !problem || problem == boost::asio::error::would_block;
  }

  // The rest is what Beast asks of a stream.
  using executor_type = WebSocketLine::executor_type;
  executor_type get_executor() { return line_.get_executor(); }
  WebSocketLine& next_layer() { return line_; }

  template <class Buffers, class... Out>
  std::size_t read_some(const Buffers& buffers, Out&... problem) {
    return line_.read_some(buffers, problem...);
  }
  template <class Buffers, class Then>
  auto async_read_some(const Buffers& buffers, Then&& then) {
    return line_.async_read_some(buffers, std::forward<Then>(then));
  }

  template <class Buffers, class... Out>
  std::size_t write_some(const Buffers& buffers, Out&... problem) {
    (problem.clear(), ...);
    const std::size_t before = size();
    for (const auto part : boost::beast::buffers_range_ref(buffers))
      bytes_.append(static_cast<const char*>(part.data()), part.size());
    if (before == 0 && size() > 0) filling_();
    return size() - before;
  }
  template <class Buffers, class Then>
  void async_write_some(const Buffers& buffers, Then&& then) {
    boost::asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Then>(then), Problem{},
                                                                       write_some(buffers)));
  }

  template <class Then>
  friend void async_teardown(boost::beast::role_type role, Outbox& outbox, Then&& then) {
    outbox.flush();
    boost::beast::websocket::async_teardown(role, outbox.line_, std::forward<Then>(then));
  }

 private:
  WebSocketLine line_;
  std::function<void()> filling_;
  std::string bytes_;
};

}  // namespace reel::cli
