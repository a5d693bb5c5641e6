#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <concepts>
#include <string>
#include <string_view>

#include "rules/rules.hpp"

namespace sw::report {

/// RapidJSON's writer, with nesting that follows the code's.
class Json {
 public:
  void value(std::string_view text) {
    if (text.empty()) text = "";  // RapidJSON takes no null pointer.
    writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  }
  void value(std::same_as<bool> auto truth) { writer_.Bool(truth); }
  void value(std::integral auto number)
    requires(!std::same_as<decltype(number), bool>)
  {
    writer_.Int64(static_cast<std::int64_t>(number));
  }
  void value(std::floating_point auto number) { writer_.Double(number); }
  void value(std::nullopt_t /*none*/) { writer_.Null(); }
  void raw(std::string_view json) { writer_.RawValue(json.data(), json.size(), rapidjson::kObjectType); }

  Json& key(std::string_view name) {
    writer_.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
    return *this;
  }
  void field(std::string_view name, const auto& content) { key(name).value(content); }

  void object(const auto& write_fields) {
    writer_.StartObject();
    write_fields();
    writer_.EndObject();
  }
  /// `write` gives each item's value, or leaves it out.
  void list(const auto& items, const auto& write) {
    writer_.StartArray();
    for (const auto& item : items) write(item);
    writer_.EndArray();
  }
  /// `write_fields` gives each item's fields.
  void objects(const auto& items, const auto& write_fields) {
    list(items, [&](const auto& item) { object([&] { write_fields(item); }); });
  }

  /// `{"pikemen": 320}`, with the ids from `kinds`.
  template <class Id, class Kind>
  void tally(const Table<Id, Kind>& kinds, const Tally<Id>& counts) {
    object([&] {
      for (const auto& [kind, count] : counts) field(kinds[kind].id, count);
    });
  }

  std::string finish() const { return std::string(buffer_.GetString(), buffer_.GetSize()) + '\n'; }

 private:
  rapidjson::StringBuffer buffer_;
  rapidjson::Writer<rapidjson::StringBuffer> writer_{buffer_};
};

}  // namespace sw::report
