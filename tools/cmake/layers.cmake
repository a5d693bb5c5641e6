# add_layer(NAME USES layer... [LINKS library...]) makes the library sw_NAME from the folder src/NAME.
# Each layer has an include root of its own, so including a layer that is not used does not compile.
function(add_layer name)
  cmake_parse_arguments(layer "" "" "USES;LINKS" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM layer_USES PREPEND sw_)
  add_library(sw_${name} STATIC ${sources})
  target_include_directories(sw_${name} PUBLIC ${root})
  target_link_libraries(sw_${name} PUBLIC ${layer_USES} fmt::fmt PRIVATE ${layer_LINKS})
endfunction()
