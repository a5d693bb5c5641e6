find_package(yaml-cpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_layer(text LINKS PkgConfig::utf8proc)
add_layer(yaml USES text LINKS yaml-cpp)

# The engine: no clock, file, SQL, YAML or wording.
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
add_layer(world)
add_layer(rules USES world)
add_layer(orders USES world)
add_layer(dice USES world LINKS PkgConfig::sodium)
add_layer(battle USES rules dice)
add_layer(month USES battle orders text)
add_layer(sea USES month)
add_layer(land USES month)
add_layer(turn USES sea land)
add_layer(view USES turn)

# From files to the engine, and from views to players.
embed_files(${CMAKE_CURRENT_BINARY_DIR}/builtin_files.inc rulesets/*.yaml maps/*.yaml orders/*.yaml orders/*/*.yaml)
add_layer(builtin)
target_include_directories(sw_builtin SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
add_layer(read USES yaml builtin battle orders)
add_layer(report USES view)
add_layer(mapgen USES dice orders text)

# Players that the program provides, and the balance study that they play.
find_package(Threads REQUIRED)
add_layer(cores LINKS Threads::Threads)
add_layer(bots USES view)
add_layer(study USES bots read report mapgen cores)

find_library(cctz_library cctz REQUIRED)
pkg_check_modules(mail_libraries REQUIRED IMPORTED_TARGET gmime-3.0 gumbo libcurl)
add_layer(clock USES text LINKS ${cctz_library})
add_layer(mail USES clock text yaml LINKS PkgConfig::mail_libraries)

# The campaign on disk, and the commands.
find_package(SQLite3 REQUIRED)
find_package(Boost REQUIRED COMPONENTS program_options)
find_library(sqlitecpp_library SQLiteCpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
add_layer(archive USES view LINKS ${sqlitecpp_library} SQLite::SQLite3 PkgConfig::zstd)
target_compile_definitions(sw_archive PRIVATE MSGPACK_NO_BOOST)
add_layer(campaign USES archive read report mail bots cores)
add_layer(post USES campaign)
add_layer(cli USES post study mapgen LINKS Boost::program_options)
target_compile_definitions(sw_cli PRIVATE SERPENTWAKE_VERSION="${PROJECT_VERSION}")

add_executable(serpentwake cli/main.cpp)
target_link_libraries(serpentwake PRIVATE sw_cli)
