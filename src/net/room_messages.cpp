#include "net/room_messages.hpp"

#include <reel/run/input.hpp>

#include "core/bytes.hpp"

namespace reel::detail {

std::string room_code(std::string_view typed) {
  if (const std::size_t at = typed.find("room="); at != std::string_view::npos) {
    typed.remove_prefix(at + 5);
    typed = typed.substr(0, typed.find_first_of("&#"));
  }
  std::string code;
  for (char letter : typed) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (code_letters.find(letter) != std::string_view::npos) {
      code += letter;
    } else if (std::string_view(" -\t\r\n").find(letter) == std::string_view::npos) {
      return {};
    }
  }
  return code.size() == code_length ? code : "";
}

std::string room_message(RoomMessage kind, int member, std::string_view rest) {
  std::string bytes{static_cast<char>(kind), static_cast<char>(member)};
  return bytes.append(rest);
}

std::string write_room_request(const RoomRequest& request) {
  Writer out;
  for (const int number : {request.version, static_cast<int>(request.kind), request.browser ? 1 : 0,
                           request.seats, request.patience}) {
    out.byte(static_cast<std::uint8_t>(number));
  }
  out.fixed(request.key, 8);
  return out.bytes + request.code;
}

std::optional<RoomRequest> read_room_request(std::string_view bytes) {
  Reader in(bytes);
  RoomRequest request{in.byte()};
  if (in.ok() && request.version != RoomRequest::current_version) return request;
  request.kind = static_cast<RoomRequest::Kind>(in.byte());
  request.browser = in.byte() != 0;
  request.seats = in.byte();
  request.patience = in.byte();
  request.key = in.fixed(8);
  request.code = in.rest();
  const bool joins = request.kind == RoomRequest::Kind::join;
  const bool code_fits = joins ? !request.code.empty() && room_code(request.code) == request.code
                               : request.code.empty() && request.seats >= 2 && request.seats <= max_players;
  if (!in.ok() || request.kind > RoomRequest::Kind::quick || !code_fits) return std::nullopt;
  return request;
}

}  // namespace reel::detail
