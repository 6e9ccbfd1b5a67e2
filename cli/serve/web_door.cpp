// The relay's TCP port: a game's files, the operator's counts, and the way to a WebSocket.
#include "web_caller.hpp"
// After that.
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <reel/core/error.hpp>

#include "core/bytes.hpp"
#include "dev/relay/site.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"

namespace reel::cli {
namespace {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;
using WebProblem = boost::system::error_code;
using Connections = std::vector<std::weak_ptr<WebConnection>>;

std::string metrics(const detail::RelayCounts& counts) {
  return concat("reel_rooms ", counts.rooms, "\nreel_connections ", counts.connections, "\nreel_rooms_total ",
                counts.rooms_opened, "\nreel_messages_total ", counts.messages, "\nreel_bytes_total ",
                counts.bytes, "\nreel_messages_dropped_total ", counts.messages_dropped,
                "\nreel_callers_refused_total ", counts.callers_refused, "\n");
}

// One request and its answer.
class Visitor final : public WebConnection, public std::enable_shared_from_this<Visitor> {
 public:
  /// The address has been let in.
  Visitor(Relay& relay, Connections& all, WebSocketLine line, std::string address)
      : relay_(relay), all_(all), line_(std::move(line)), address_(std::move(address)) {
    parser_.header_limit(8 << 10);
    extend();
  }
  ~Visitor() override {
    if (!address_.empty()) relay_.board.let_out(address_);
  }
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;

  void read() {
    http::async_read(line_, buffer_, parser_, [self = shared_from_this()](WebProblem problem, std::size_t) {
      if (!problem) return self->answer(self->parser_.get());
      if (problem != http::error::end_of_stream && self->line_.is_open()) self->say(400, "Bad request\n");
    });
  }

  void cut_off() override {
    WebProblem ignored;
    line_.close(ignored);
  }

 private:
  void extend() { deadline = relay_.clock.seconds() + detail::RelayLimits::seconds_to_enter; }

  void answer(const WebRequest& request) {
    if (boost::beast::websocket::is_upgrade(request)) {
      relay_.board.let_out(address_);
      const std::string given(request["X-Real-IP"].substr(0, 64));
      const std::string own = std::exchange(address_, {});
      all_.push_back(accept_web_caller(relay_, std::move(line_), request,
                                       relay_.behind_proxy && !given.empty() ? given : own));
      return;
    }
    head_only_ = request.method() == http::verb::head;
    if (!head_only_ && request.method() != http::verb::get) return say(405, "Only GET and HEAD\n");
    const std::string target(request.target());
    if (target == "/health") return say(200, "ok\n");
    if (target == "/metrics") return say(200, metrics(relay_.board.counts()));
    const detail::SiteAnswer found = detail::find_in_site(relay_.folder, target);
    if (found.status == 200) return give(found, request[http::field::if_none_match]);
    say(found.status,
        found.status == 404   ? "Not found\n"
        : found.status == 400 ? "Bad request\n"
                              : "",
        found.location);
  }

  void say(int status, std::string text, const std::string& location = {}) {
    http::response<http::string_body> response(static_cast<http::status>(status), 11, std::move(text));
    response.set(http::field::content_type, "text/plain");
    if (!location.empty()) response.set(http::field::location, location);
    send(std::move(response));
  }

  void give(const detail::SiteAnswer& found, boost::beast::string_view cached) {
    const std::string path = detail::to_text(found.file);
    const std::string tag = concat('"', detail::hex(detail::file_stamp(path)), '"');
    if (cached == tag) return say(304, "");
    http::response<http::file_body> response(http::status::ok, 11);
    WebProblem problem;
    response.body().open(path.c_str(), boost::beast::file_mode::scan, problem);
    if (problem) return say(404, "Not found\n");
    response.set(http::field::content_type, std::string(found.type));
    response.set(http::field::etag, tag);
    send(std::move(response));
  }

  template <class Body>
  struct Sending {
    http::response<Body> response;
    http::response_serializer<Body> serializer{response};
  };

  template <class Body>
  void send(http::response<Body> response) {
    response.set(http::field::cache_control, "no-cache");
    response.set("X-Content-Type-Options", "nosniff");
    response.keep_alive(false);
    response.prepare_payload();
    const std::shared_ptr<Sending<Body>> sending(new Sending<Body>{std::move(response)});
    sending->serializer.split(head_only_);
    write(sending);
  }

  // A download takes as long as it makes progress.
  template <class Body>
  void write(const std::shared_ptr<Sending<Body>>& sending) {
    extend();
    http::async_write_some(
        line_, sending->serializer, [self = shared_from_this(), sending](WebProblem problem, std::size_t) {
          const bool done =
              self->head_only_ ? sending->serializer.is_header_done() : sending->serializer.is_done();
          if (!problem && !done) self->write(sending);
        });
  }

  Relay& relay_;
  Connections& all_;
  WebSocketLine line_;
  std::string address_;
  boost::beast::flat_buffer buffer_{16 << 10};
  http::request_parser<http::empty_body> parser_;
  bool head_only_ = false;
};

class WebDoor final : public Door {
 public:
  explicit WebDoor(Relay& relay) : relay_(relay), acceptor_(relay.io) {}

  bool listen(const tcp::endpoint& place) {
    WebProblem problem;
    acceptor_.open(place.protocol());
#ifndef _WIN32  // Where it would let two programs share the port.
    acceptor_.set_option(tcp::acceptor::reuse_address(true));
#endif
    acceptor_.bind(place, problem);
    if (!problem) acceptor_.listen(tcp::acceptor::max_listen_connections, problem);
    if (!problem) accept();
    return !problem;
  }

  int port() const override { return acceptor_.local_endpoint().port(); }

  void sweep() override {
    const double now = relay_.clock.seconds();
    std::erase_if(all_, [&](const std::weak_ptr<WebConnection>& known) {
      const std::shared_ptr<WebConnection> connection = known.lock();
      if (connection && connection->deadline > 0 && now > connection->deadline) connection->cut_off();
      return !connection;
    });
    if (std::exchange(resting_, false)) accept();
  }

 private:
  void accept() {
    acceptor_.async_accept(relay_.io.get_executor(), [this](WebProblem problem, WebSocketLine line) {
      if (problem == boost::asio::error::operation_aborted) return;
      resting_ = problem.failed();  // As when no more files can be open.
      if (resting_) return;
      const std::string address = line.remote_endpoint(problem).address().to_string();
      line.set_option(tcp::no_delay(true), problem);
      if (!problem && relay_.board.let_in(address)) {
        const auto visitor = std::make_shared<Visitor>(relay_, all_, std::move(line), address);
        all_.push_back(visitor);
        visitor->read();
      }
      accept();
    });
  }

  Relay& relay_;
  tcp::acceptor acceptor_;
  Connections all_;
  bool resting_ = false;
};

}  // namespace

std::unique_ptr<Door> open_web_door(Relay& relay, const boost::asio::ip::address& address, int port) {
  auto door = std::make_unique<WebDoor>(relay);
  return door->listen({address, static_cast<std::uint16_t>(port)}) ? std::move(door) : nullptr;
}

}  // namespace reel::cli
