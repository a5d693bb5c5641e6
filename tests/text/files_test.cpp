#include "text/files.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "text/decode.hpp"

using namespace std::string_view_literals;

TEST_CASE("bytes decode by their charset or fail loudly") {
  CHECK(sw::text::decode("\x93hi\x94", "windows-1252") == "“hi”");
  CHECK(sw::text::decode_file("\xFF\xFEh\0\xE9\0"sv) == "hé");
  CHECK(sw::text::decode_file("\xFE\xFF\0h\0\xE9"sv) == "hé");
  CHECK(sw::text::decode_file("").empty());
  CHECK_THROWS_WITH(sw::text::decode_file("a\nb\xE9z"), has("line 2") && has("UTF-8") && has("0xE9"));
  CHECK_THROWS_WITH(sw::text::decode("a", "runes"), has("unknown encoding, runes"));
}

TEST_CASE("a file is replaced whole and read up to a limit") {
  const sw::test::Scratch scratch;
  const auto path = scratch / "new/orders.yaml";
  sw::text::write_file(path, "a longer first draft");
  sw::text::write_file(path, "a\0b\r\n"sv);
  CHECK(sw::text::read_file(path) == "a\0b\r\n"sv);
  CHECK(sw::text::read_file(path, 2).size() == 3);
  CHECK(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}) == 1);
}

TEST_CASE("an unreadable file is named") {
  const sw::test::Scratch scratch;
  CHECK_THROWS_WITH(sw::text::read_file(scratch / "absent"), has("absent: cannot be read"));
  CHECK_THROWS_WITH(sw::text::read_file(scratch.path()), has("cannot be read"));
}
