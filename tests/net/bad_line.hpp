// A bad network on loopback: passes one guest's packets to and from a host late, out of order, or not at all.
#pragma once

#include <atomic>
#include <thread>

namespace reel::test {

/// A round trip takes 150 ms, give or take 40, and 5% of packets are lost each way.
class BadLine {
 public:
  explicit BadLine(int seed);
  ~BadLine();

  /// For the guest to join.
  int port() const { return port_; }
  /// Until this is called, everything is lost.
  void pass_to(int host_port) { host_port_ = host_port; }

 private:
  void run(int seed) const;

  int socket_;
  int port_ = 0;
  std::atomic<int> host_port_ = 0;
  std::atomic<bool> open_ = true;
  std::thread thread_;
};

}  // namespace reel::test
