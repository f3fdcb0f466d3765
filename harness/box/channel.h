// Sends the messages of protocol.h, with descriptors, over a packet socket.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "box/protocol.h"
#include "os/fd.h"

namespace assay::box::wire {

struct Encoder {
  std::string bytes;

  void operator()(const auto&... values) { (put(values), ...); }

  template <typename Plain>
  void put(const Plain& value) {
    static_assert(std::is_trivially_copyable_v<Plain>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  void put(const std::vector<std::string>& texts) {
    put(texts.size());
    for (const std::string& text : texts) put(text);
  }
};

struct Decoder {
  std::string_view bytes;

  void operator()(auto&... values) { (get(values), ...); }

  std::string_view take(std::size_t size) {
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(taken.size());
    return taken;
  }
  std::size_t take_size() {
    std::size_t size = 0;
    get(size);
    return std::min(size, bytes.size());
  }
  template <typename Plain>
  void get(Plain& value) {
    const std::string_view taken = take(sizeof value);
    std::memcpy(&value, taken.data(), taken.size());
  }
  void get(std::string& text) { text = take(take_size()); }
  void get(std::vector<std::string>& texts) {
    texts.resize(take_size());
    for (std::string& text : texts) get(text);
  }
};

struct Packet {
  std::string bytes;
  std::vector<os::Fd> descriptors;

  Kind kind() const { return static_cast<Kind>(bytes[0]); }

  template <typename Message>
  Message as() const {
    Message message;
    Decoder decoder{std::string_view(bytes).substr(1)};
    message.fields(decoder);
    return message;
  }
};

// False if the other side has gone or the packet is too large; errno says which.
bool send_packet(int socket, std::string_view bytes, const std::vector<int>& descriptors);

template <typename Message>
bool send(int socket, Message message, const std::vector<int>& descriptors = {}) {
  Encoder encoder;
  encoder(Message::kKind);
  message.fields(encoder);
  return send_packet(socket, encoder.bytes, descriptors);
}

// Waits for a packet. Nothing if the other side has gone.
std::optional<Packet> receive(int socket);

}  // namespace assay::box::wire
