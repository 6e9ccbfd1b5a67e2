#include "web_caller.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "outbox.hpp"

namespace reel::cli {
namespace {

class WebCaller final : public WebConnection,
                        public detail::Switchboard::Caller,
                        public std::enable_shared_from_this<WebCaller> {
  using Problem = boost::system::error_code;

 public:
  WebCaller(Relay& relay, WebSocketLine taken)
      : relay_(relay), stream_(std::move(taken), [this] { flush_when_idle(); }) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(detail::largest_message);
    stream_.control_callback([this](auto, auto) {
      if (!pings_.spend(1, relay_.clock.seconds())) cut_off();
    });
    Problem ignored;
    line().set_option(boost::asio::socket_base::send_buffer_size(32 << 10), ignored);
    deadline = relay.clock.seconds() + detail::RelayLimits::seconds_to_enter;
  }

  void accept(const WebRequest& request, std::string address) {
    stream_.async_accept(request, [self = shared_from_this(), address = std::move(address)](Problem problem) {
      if (problem) return;
      self->deadline = 0;
      self->relay_.board.connect(*self, address);
      self->read();
    });
  }

  void send(std::string_view bytes, bool) override {
    Problem ignored;
    stream_.write(boost::asio::buffer(bytes), ignored);
  }

  std::size_t backlog() const override { return stream_.next_layer().size(); }

  // The other side hangs up once it has read why.
  void close() override { deadline = relay_.clock.seconds() + 1; }

  void cut_off() override {
    Problem ignored;
    line().close(ignored);
  }

 private:
  void read() {
    stream_.async_read(message_, [self = shared_from_this()](Problem problem, std::size_t size) {
      if (problem) {
        self->relay_.board.disconnect(*self);
        return self->cut_off();
      }
      self->relay_.board.take(*self, {static_cast<char*>(self->message_.data().data()), size});
      self->message_.clear();
      self->read();
    });
  }

  void flush_when_idle() {
    relay_.when_idle.emplace_back([self = shared_from_this()] { self->flush(); });
  }

  void flush() {
    if (!stream_.next_layer().flush()) return cut_off();
    if (backlog() == 0) return;
    line().async_wait(WebSocketLine::wait_write, [self = shared_from_this()](Problem) { self->flush(); });
  }

  WebSocketLine& line() { return stream_.next_layer().next_layer(); }

  Relay& relay_;
  boost::beast::websocket::stream<Outbox, false> stream_;
  boost::beast::flat_buffer message_;
  detail::Allowance pings_{10, 100};
};

}  // namespace

std::shared_ptr<WebConnection> accept_web_caller(Relay& relay, WebSocketLine line, const WebRequest& request,
                                                 std::string address) {
  const auto caller = std::make_shared<WebCaller>(relay, std::move(line));
  caller->accept(request, std::move(address));
  return caller;
}

}  // namespace reel::cli
