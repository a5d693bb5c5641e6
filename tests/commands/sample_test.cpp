#include "commands/game.hpp"

namespace sw::test {

TEST_CASE("the sample campaign gives the reports in turns/") {
  const Scratch scratch;
  const Ran demo = run_program({"demo", scratch / "demo"});
  REQUIRE(demo.status == 0);
  CHECK_THAT(demo.out, has("LOG BOOK: Serpent Spawn"));

  const std::filesystem::path kept = std::filesystem::path(PROJECT_FOLDER) / "turns";
  std::string all;
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch / "demo/turns")) {
    if (file.path().extension() != ".txt" || file.path().filename() == "referee.txt") continue;
    const auto name = file.path().lexically_relative(scratch / "demo/turns");
    INFO(name << " differs; if it should, run tools/sample");
    CHECK(text::read_file(file) == text::read_file(kept / name));
    all += text::read_file(file);
  }
  for (const char* sight : {"storm table", "WAKE SEEN", "BATTLE at", "bombarded", "waded through", "BATTLE in"})
    CHECK_THAT(all, has(sight));
  CHECK(run_program({"-C", scratch / "demo", "verify"}).status == 0);
}

}  // namespace sw::test
