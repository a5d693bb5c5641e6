#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "yaml/node.hpp"
#include "yaml/values.hpp"

namespace sw::yaml {
namespace {

void write_json(rapidjson::Writer<rapidjson::StringBuffer>& writer, const Node& node) {
  check(node);
  switch (node.kind) {
    case Node::Kind::nothing: writer.Null(); break;
    case Node::Kind::scalar: writer.String(node.text.data(), static_cast<rapidjson::SizeType>(node.text.size())); break;
    case Node::Kind::list:
      writer.StartArray();
      for (const auto& item : node.items) write_json(writer, item);
      writer.EndArray();
      break;
    case Node::Kind::map:
      writer.StartObject();
      for (const auto& entry : node.items) {
        writer.Key(entry.key.data(), static_cast<rapidjson::SizeType>(entry.key.size()));
        write_json(writer, entry);
      }
      writer.EndObject();
      break;
  }
}

}  // namespace

std::string to_json(const Node& node) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer(buffer);
  write_json(writer, node);
  return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace sw::yaml
