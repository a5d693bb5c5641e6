find_package(yaml-cpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_layer(text LINKS PkgConfig::utf8proc)
add_layer(yaml USES text LINKS yaml-cpp)
