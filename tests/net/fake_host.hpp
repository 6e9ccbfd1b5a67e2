// Gives a frame loop its matches, over a fake network.
#pragma once

#include "app/online_trip.hpp"
#include "fake_network.hpp"
#include "net/online_match.hpp"
#include "session/match.hpp"

namespace reel::test {

using Step = detail::Outbox::Online::Step;

struct FakeHost : detail::Host, detail::Network {
  FakeHost(const detail::Program& game, FakeNetwork& shared) : program(game), network(shared) {}

  std::unique_ptr<detail::Driver> local_match(detail::Outbox& effects) override {
    return std::make_unique<detail::Match>(program, local, effects);
  }
  std::unique_ptr<detail::Trip> go_online(detail::Loop& loop, const detail::Outbox::Online& request,
                                          bool at_launch) override {
    return start_trip(loop, *this, request, !at_launch);
  }

  const detail::Clock& clock() const override { return network; }
  std::unique_ptr<detail::Transport> connect(const detail::Outbox::Online& request) override {
    return request.step == Step::host   ? network.listen()
           : request.step == Step::join ? network.dial()
                                        : network.dial_relay();
  }
  detail::Setup setup(const std::string& options) override {
    return {.seed = 7, .options = options, .saves = saves};
  }
  detail::OnlinePlan plan() override { return online; }
  std::string link(const std::string& given) const override { return "page?room=" + given; }
  void show_room(const std::string& given, int, bool) override { code = given.empty() ? code : given; }

  const detail::Program& program;
  FakeNetwork& network;
  detail::MatchPlan local;
  detail::OnlinePlan online;
  detail::Saves saves;
  std::string code;
};

}  // namespace reel::test
