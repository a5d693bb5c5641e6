#include "mail/html.hpp"

#include <gumbo.h>

#include <memory>
#include <span>

#include "mail/ascii.hpp"
#include "mail/html_cost.hpp"
#include "text/fault.hpp"

namespace sw::mail {
namespace {

[[noreturn]] void refuse_html() {
  throw Fault("the message's HTML is too intricate to be read; send it as plain text, or attach your orders as a file");
}

std::span<const GumboNode* const> children_of(const GumboElement& element) {
  return {reinterpret_cast<const GumboNode* const*>(element.children.data), element.children.length};
}

/// In lower case and without spaces.
std::string attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
  return ascii::replaced(ascii::lower(attribute ? attribute->value : ""), " ", "");
}

/// Gmail's "indent more" button makes a blockquote without a bar.
bool is_indent(const GumboElement& element) {
  return element.tag == GUMBO_TAG_BLOCKQUOTE && attribute_of(element, "type").empty() &&
         attribute_of(element, "class").empty() && ascii::contains(attribute_of(element, "style"), "40px;border:none");
}

bool is_quotation(const GumboElement& element) {
  if (element.tag == GUMBO_TAG_BLOCKQUOTE) return !is_indent(element);
  const std::string classes = attribute_of(element, "class");
  if (ascii::contains(classes, "gmail_quote")) {
    // In a reply, the quotation is a blockquote within this, and the sender may type above and below it.
    for (const GumboNode* child : children_of(element))
      if (child->type == GUMBO_NODE_ELEMENT && child->v.element.tag == GUMBO_TAG_BLOCKQUOTE) return false;
    return true;
  }
  return ascii::contains(classes, "gmail_attr") || ascii::contains(classes, "yahoo_quoted") ||
         ascii::contains(classes, "moz-forward-container");
}

class HtmlLines {
 public:
  struct Setting {
    int depth = 0;
    std::size_t margin = 0;
    bool quoted = false;
    bool keeps_spaces = false;
  };

  void add(const GumboNode& node, Setting setting) {
    if (++setting.depth > 400) refuse_html();
    if (node.type == GUMBO_NODE_ELEMENT)
      add_element(node.v.element, setting);
    else if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
      add_text(node.v.text.text, setting);
  }

  std::string take() { return std::move(out_); }

 private:
  void add_element(const GumboElement& element, Setting setting) {
    const std::string_view tag = gumbo_normalized_tagname(element.tag);
    const std::string style = attribute_of(element, "style");
    if (ascii::is_any(tag, {"head", "style", "script", "title"}) || ascii::contains(style, "display:none")) return;
    if (tag == "br") {
      end_line();
      return;
    }

    const bool is_block = ascii::is_any(
        tag, {"div", "p", "pre", "blockquote", "li", "ul", "ol", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"});
    if (is_block) end_block();
    // Outlook's quotation is not inside its header block, but follows it.
    if (attribute_of(element, "id") == "divrplyfwdmsg") rest_is_quoted_ = true;
    setting.quoted = setting.quoted || is_quotation(element);
    if (ascii::contains(style, "white-space:normal")) setting.keeps_spaces = false;
    if (tag == "pre" || ascii::contains(style, "white-space:pre") || ascii::contains(style, "white-space:break-spaces"))
      setting.keeps_spaces = true;
    if (is_indent(element)) setting.margin += 2;
    if (tag == "ul" || tag == "ol") setting.margin += 4;
    // Editors turn a typed dash into a bullet.
    if (tag == "li") bullet_ = true;
    if (tag == "td") gap_ = "\n";

    for (const GumboNode* child : children_of(element)) add(*child, setting);
    if (is_block) end_block();
  }

  void add_text(std::string_view text, const Setting& setting) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      const char c = text[i];
      if (setting.keeps_spaces && c == '\n') {
        end_line();
      } else if (!setting.keeps_spaces && (c == ' ' || c == '\t' || c == '\n')) {
        gap_ += c;
      } else {
        // A browser would drop spaces at the start of a line, but unless they lay out the HTML they were typed.
        const bool typed = !ascii::contains(gap_, "\n") && (gap_.size() > 1 || text.substr(i).starts_with("\u00A0"));
        if (!in_line_)
          start_line(setting, typed ? gap_ : "");
        else if (!gap_.empty())
          out_ += ' ';
        gap_.clear();
        out_ += c;
      }
    }
  }

  void start_line(const Setting& setting, const std::string& indentation) {
    if (setting.quoted || rest_is_quoted_) out_ += "> ";
    const std::size_t margin = std::min<std::size_t>(setting.margin, 40);
    out_.append(margin, ' ');
    if (bullet_ && margin >= 2) out_[out_.size() - 2] = '-';
    out_ += indentation;
    bullet_ = false;
    in_line_ = true;
  }

  void end_line() {
    out_ += '\n';
    in_line_ = false;
    gap_.clear();
  }

  void end_block() {
    if (in_line_) end_line();
    gap_.clear();
  }

  std::string out_;
  std::string gap_;
  bool in_line_ = false;
  bool bullet_ = false;
  bool rest_is_quoted_ = false;
};

}  // namespace

std::string text_of_html(const std::string& html) {
  if (!is_quick_html(html)) refuse_html();
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> page(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);

  HtmlLines lines;
  lines.add(*page->root, {});
  return lines.take();
}

}  // namespace sw::mail
