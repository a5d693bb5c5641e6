cmake_minimum_required(VERSION 3.25)
project(serpentwake VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2)
endif()
# Most of the compile time is library headers, so each folder is compiled as a few large units.
option(CMAKE_UNITY_BUILD "Join each folder's sources" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(_GLIBCXX_ASSERTIONS)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

include(tools/cmake/layers.cmake)
include(tools/cmake/embed.cmake)
add_subdirectory(src)

add_executable(make_game EXCLUDE_FROM_ALL tools/make_game.cpp)
target_link_libraries(make_game PRIVATE sw_dice sw_text)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
