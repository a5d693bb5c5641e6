find_package(yaml-cpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_layer(text LINKS PkgConfig::utf8proc)
add_layer(yaml USES text LINKS yaml-cpp)

find_library(cctz_library cctz REQUIRED)
pkg_check_modules(mail_libraries REQUIRED IMPORTED_TARGET gmime-3.0 gumbo libcurl)
add_layer(clock USES text LINKS ${cctz_library})
add_layer(mail USES clock text yaml LINKS PkgConfig::mail_libraries)
