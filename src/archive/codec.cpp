#include "archive/codec.hpp"

#include <zstd.h>

#include <memory>
#include <msgpack/adaptor/bool.hpp>
#include <msgpack/adaptor/int.hpp>
#include <msgpack/adaptor/string.hpp>
#include <msgpack/object.hpp>
#include <msgpack/pack.hpp>
#include <msgpack/unpack.hpp>
#include <span>

#include "archive/archive.hpp"
#include "archive/layout.hpp"

namespace sw::archive {
namespace {

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Variant = requires(T value) { value.valueless_by_exception(); };
template <class T>
concept Plain = std::integral<T> || std::same_as<T, std::string>;
template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };

struct Bytes {
  std::string text;
  void write(const char* data, std::size_t size) { text.append(data, size); }
};
using Packer = msgpack::packer<Bytes>;

template <class T>
void put(Packer& out, const T& value) {
  if constexpr (Plain<T>) {
    out.pack(value);
  } else if constexpr (std::is_enum_v<T>) {
    out.pack(static_cast<std::uint32_t>(value));
  } else if constexpr (std::is_empty_v<T>) {
    out.pack_array(0);
  } else if constexpr (Wrapper<T>) {
    const auto& [inner] = value;
    put(out, inner);
  } else if constexpr (Optional<T>) {
    value ? put(out, *value) : void(out.pack_nil());
  } else if constexpr (Variant<T>) {
    out.pack_array(2).pack(value.index());
    std::visit([&](const auto& inner) { put(out, inner); }, value);
  } else if constexpr (TupleLike<T>) {
    out.pack_array(std::tuple_size_v<T>);
    std::apply([&](const auto&... fields) { (put(out, fields), ...); }, value);
  } else if constexpr (requires { fields_of(value); }) {
    put(out, fields_of(value));
  } else {
    out.pack_array(static_cast<std::uint32_t>(value.size()));
    for (const auto& item : value) put(out, item);
  }
}

std::span<const msgpack::object> items_in(const msgpack::object& in) {
  if (in.type != msgpack::type::ARRAY) throw msgpack::type_error();
  return {in.via.array.ptr, in.via.array.size};
}

template <class T>
void take(const msgpack::object& in, T& value);

template <class... Sort>
void take_variant(std::span<const msgpack::object> pair, std::variant<Sort...>& value) {
  if (pair.size() != 2 || pair[0].as<std::size_t>() >= sizeof...(Sort)) throw msgpack::type_error();
  constexpr std::array takers{
      +[](const msgpack::object& in, std::variant<Sort...>& into) { take(in, into.template emplace<Sort>()); }...};
  takers[pair[0].as<std::size_t>()](pair[1], value);
}

/// Fields that an older archive lacks keep their defaults.
void take_fields(std::span<const msgpack::object> items, auto&... fields) {
  if (items.size() > sizeof...(fields)) throw msgpack::type_error();
  std::size_t place = 0;
  ((place < items.size() ? take(items[place++], fields) : void()), ...);
}

template <class T>
void take_all(std::span<const msgpack::object> items, T& into) {
  into.clear();  // A default need not be empty.
  if constexpr (requires { into.reserve(0); }) into.reserve(items.size());
  for (const msgpack::object& item : items) {
    if constexpr (requires { into.emplace_back(); }) {
      take(item, into.emplace_back());
    } else if constexpr (requires { typename T::mapped_type; }) {
      std::pair<typename T::key_type, typename T::mapped_type> entry;
      take(item, entry);
      into.insert(into.end(), std::move(entry));
    } else {
      typename T::key_type key{};
      take(item, key);
      into.insert(into.end(), key);
    }
  }
}

template <class T>
void take(const msgpack::object& in, T& value) {
  const auto take_each = [&](auto&... fields) { take_fields(items_in(in), fields...); };
  if constexpr (Plain<T>) {
    in.convert(value);
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(in.as<std::uint32_t>());
  } else if constexpr (Wrapper<T>) {
    auto& [inner] = value;
    take(in, inner);
  } else if constexpr (Optional<T>) {
    value.reset();
    if (!in.is_nil()) take(in, value.emplace());
  } else if constexpr (Variant<T>) {
    take_variant(items_in(in), value);
  } else if constexpr (TupleLike<T>) {
    std::apply(take_each, value);
  } else if constexpr (requires { fields_of(value); }) {
    std::apply(take_each, fields_of(value));
  } else if constexpr (!std::is_empty_v<T>) {
    take_all(items_in(in), value);
  }
}

std::string packed(const auto& value) {
  Bytes bytes;
  Packer out(bytes);
  put(out, value);
  return std::move(bytes.text);
}

template <class T>
T unpacked(std::string_view bytes) {
  // No part can have more items than the whole has bytes.
  const msgpack::unpack_limit limit(bytes.size(), 0, bytes.size(), 0, 0, 64);
  T value;
  try {
    take(msgpack::unpack(bytes.data(), bytes.size(), nullptr, nullptr, limit).get(), value);
  } catch (const msgpack::type_error&) {
    fail_damaged("its game data has the wrong shape");
  } catch (const msgpack::unpack_error&) {
    fail_damaged("its game data cannot be read");
  }
  return value;
}

}  // namespace

std::string encode(const Setting& setting) { return packed(setting); }
std::string encode(const World& world) { return packed(world); }
std::string encode(const std::vector<Event>& events) { return packed(events); }

Setting decode_setting(std::string_view bytes) { return unpacked<Setting>(bytes); }
World decode_world(std::string_view bytes) { return unpacked<World>(bytes); }
std::vector<Event> decode_events(std::string_view bytes) { return unpacked<std::vector<Event>>(bytes); }

std::string compress(std::string_view bytes) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string result(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), result.data(), result.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  result.resize(size);
  return result;
}

std::string expand(std::string_view bytes) {
  constexpr unsigned long long largest = 1ULL << 31;
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  std::string result(size > largest ? 0 : size, '\0');
  if (size > largest || ZSTD_decompress(result.data(), result.size(), bytes.data(), bytes.size()) != size)
    fail_damaged("its game data fails its checksum");
  return result;
}

}  // namespace sw::archive
