find_package(Catch2 REQUIRED)
include(Catch)

# Tests spend their time in the product's code; their own is compiled for a quick build.
add_compile_options(-O0)

if(Catch2_VERSION_MAJOR LESS 3)
  add_library(test_main STATIC support/catch2_main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# add_tests(NAME LIBRARY...) makes the program test_NAME from the folder tests/NAME.
function(add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(test_${name} PRIVATE .)
  target_link_libraries(test_${name} PRIVATE test_main ${ARGN})
  catch_discover_tests(test_${name} TEST_PREFIX "${name}: " PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

add_tests(text sw_text)
add_tests(yaml sw_yaml)
add_tests(mapgen sw_mapgen sw_read)

# Link this to use support/mail_servers.hpp.
add_library(mail_servers INTERFACE)
target_compile_definitions(mail_servers INTERFACE MAIL_SERVERS_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/support/mail-servers")
target_link_libraries(mail_servers INTERFACE sw_mail)

add_tests(clock sw_clock)
add_tests(mail mail_servers)

# Link this to use support/game.hpp.
add_library(game STATIC support/game.cpp)
target_include_directories(game PRIVATE .)
target_link_libraries(game PUBLIC sw_read sw_report)

add_tests(battle game)
add_tests(sea game)
add_tests(land game)
add_tests(turn game)
add_tests(read game)
add_tests(report game)
add_tests(bots game sw_study)

# These drive the built program. They link its layers only to read its mail and to tamper with its archive.
find_package(SQLite3 REQUIRED)
add_tests(commands mail_servers sw_campaign ${sqlitecpp_library} SQLite::SQLite3)
target_compile_definitions(test_commands PRIVATE PROGRAM="$<TARGET_FILE:serpentwake>" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_commands serpentwake)
