#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>  // Without it, clang-tidy takes the Node that parser.h declares for ours.
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/utf8.hpp"
#include "yaml/advice.hpp"
#include "yaml/flaws.hpp"
#include "yaml/node.hpp"
#include "yaml/tidy.hpp"
#include "yaml/typed.hpp"

namespace sw::yaml {
namespace {

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const Tidied& source, const std::string& file)
      : source_(source), file_(file.empty() ? nullptr : std::make_shared<const std::string>(file)) {
    root_.line = 1;
    root_.file = file_;
  }

  Node take() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // Markers are gone by now, so this is text that yaml-cpp could not fit into the first document.
    if (started_) throw YAML::ParserException(mark, YAML::ErrorMsg::END_OF_MAP);
    started_ = true;
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    auto node = start(Node::Kind::nothing, mark, anchor);
    // The mark of an empty item is that of whatever follows it.
    if (anchor == YAML::NullAnchor) node.line = line_before(mark);
    add(std::move(node));
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnNull(mark, anchor); }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    auto node = start(Node::Kind::scalar, mark, anchor);
    node.text = value;
    apply_note(node, mark);
    const auto at = static_cast<std::size_t>(mark.pos);
    if (at > 1 && source_.text[at - 1] == ',' && text::is_digit(source_.text[at - 2]) &&
        text::is_digit(source_.text[at]) && !open_.empty() && open_.back().node.kind == Node::Kind::list)
      spoil_split_number(open_.back().node, value, node.line);
    add(std::move(node));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::list, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::map, mark, anchor, style);
  }
  void OnMapEnd() override {
    if (open_.back().node.items.size() > 1) spoil_repeated_key(open_.back().node);
    close();
  }

 private:
  struct Open {
    Node node;
    bool indented;  ///< Rather than in brackets.
    std::string key;
    int key_line = 0;  ///< 0 while a key is awaited.
  };

  bool awaits_key() const {
    return !open_.empty() && open_.back().node.kind == Node::Kind::map && open_.back().key_line == 0;
  }

  int line_before(const YAML::Mark& mark) const {
    int line = mark.line + 1;
    auto at = std::min(static_cast<std::size_t>(mark.pos), source_.text.size());
    for (; at > 0 && (source_.text[at - 1] == ' ' || source_.text[at - 1] == '\n'); --at)
      if (source_.text[at - 1] == '\n') --line;
    return std::max(line, 1);
  }

  Node start(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) const {
    Node node{.kind = kind, .line = mark.line + 1, .file = file_};
    if (anchor != YAML::NullAnchor)
      spoil(node,
            "YAML reserves a leading symbol such as !, & or *, and tags, anchors and aliases are not read; "
            "quote the name",
            node.line);
    return node;
  }

  void apply_note(Node& node, const YAML::Mark& mark) {
    const auto found = source_.notes.find(static_cast<std::size_t>(mark.pos));
    if (found == source_.notes.end()) return;
    const auto [kind, line] = found->second;
    if (kind == Note::Kind::stray_item) {
      spoil(node, "this dash is indented too far, so its item joins the one before; line it up with the other dashes",
            line);
    } else if (awaits_key()) {
      if (kind == Note::Kind::no_colon) spoil_lone_key(open_.back().node, node.text, line);
    } else if (node.text == "null" || node.text == "~") {
      node.kind = Node::Kind::nothing;
    } else if (kind == Note::Kind::null_word) {
      spoil(node, fmt::format("YAML reads {0} as no value; if it is a name, put it in quotes: \"{0}\"", node.text),
            line);
    }
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (std::ssize(open_) == depth_limit) fail_too_deep(mark.line + 1);
    auto node = start(kind, mark, anchor);
    // A map without braces shares its mark with its first key.
    const char first = source_.text[static_cast<std::size_t>(mark.pos)];
    if (style == YAML::EmitterStyle::Flow && (first == '{' || first == '[')) apply_note(node, mark);
    open_.push_back({std::move(node), style != YAML::EmitterStyle::Flow});
  }

  void close() {
    auto node = std::move(open_.back().node);
    open_.pop_back();
    add(std::move(node));
  }

  void add(Node&& node) {
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (awaits_key()) {
      add_key(std::move(node));
    } else {
      auto& parent = open_.back();
      if (parent.key_line > 0) {
        node.key = std::move(parent.key);
        node.line = std::exchange(parent.key_line, 0);
      }
      parent.node.items.push_back(std::move(node));
    }
  }

  void add_key(Node&& key) {
    auto& map = open_.back();
    if (!key.flaw.empty()) spoil(map.node, key.flaw, key.line);
    if (key.kind != Node::Kind::scalar)
      spoil(map.node, "a key is missing, or is in brackets; write key: value, with one comma between entries",
            key.line);
    // Folding would hide the dash of -load, and read a list of steps as one map.
    if (map.indented && key.text.starts_with('-')) spoil(map.node, spacing_advice(key.text), key.line);
    map.key = std::move(key.text);
    map.key_line = key.line;
  }

  const Tidied& source_;
  std::shared_ptr<const std::string> file_;
  std::vector<Open> open_;
  Node root_;
  bool started_ = false;
};

Node build_tree(std::string_view typed, const std::string& file) {
  const auto source = tidy(typed);
  std::istringstream stream(source.text);
  TreeBuilder builder(source, file);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const int line = std::clamp(error.mark.line + 1, 1, static_cast<int>(std::ranges::count(typed, '\n')));
    std::size_t start = 0;
    for (int i = 1; i < line; ++i) start = typed.find('\n', start) + 1;
    throw Fault(plain_words(error.msg, rest_of_line(typed, start)), line);
  }
  return builder.take();
}

}  // namespace

Node parse(std::string_view bytes, const std::string& file, std::size_t limit) {
  if (bytes.size() > limit) {
    const auto size = limit > 0 && limit % text::megabyte == 0
                          ? fmt::format("{} MB", limit / text::megabyte)
                          : text::with_commas(static_cast<std::int64_t>(limit)) + " bytes";
    throw Fault(fmt::format("the file is too large; the limit is {}", size), 0, file);
  }
  try {
    return build_tree(typed_text(bytes), file);
  } catch (const Fault& fault) {
    throw Fault(fault.cause(), fault.line(), file);
  }
}

}  // namespace sw::yaml
