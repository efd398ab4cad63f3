# Run through `npm run build`, which supplies Emscripten. docs/building.md explains each flag.
cmake_minimum_required(VERSION 3.25)
project(RegressionExplorer CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(toolchain ${PROJECT_SOURCE_DIR}/.toolchain)

set(target_flags -msimd128 -msse4.2 -fwasm-exceptions)
set(source_flags
    -std=c++23 -ffp-contract=off -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Werror
    -Wno-missing-designated-field-initializers -Wno-missing-field-initializers
    -I${PROJECT_SOURCE_DIR}/cpp
    -isystem${toolchain}/build/include/eigen3 -idirafter${toolchain}/build/include
    -DNDEBUG -DEIGEN_NO_IO -DBOOST_MATH_STANDALONE -DBOOST_MATH_PROMOTE_DOUBLE_POLICY=false)

option(SANITIZE "Check every access, as scripts/sanitize.js does" OFF)
if(SANITIZE)
  list(APPEND target_flags -fsanitize=address,undefined -fno-sanitize-recover=all)
  list(APPEND source_flags -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
  list(REMOVE_ITEM source_flags -DNDEBUG)
  add_link_options(--profiling-funcs)
endif()
add_compile_options(${target_flags} ${source_flags} -Oz)
add_link_options(${target_flags} -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=2MB)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/cpp/*.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS cpp/*.hpp tests/cpp/*.hpp)
file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*.cpp)
set(bindings ${sources})
list(FILTER bindings INCLUDE REGEX /cpp/bindings/)
list(REMOVE_ITEM sources ${bindings})

add_library(regression OBJECT ${sources})

set(type_switch ${PROJECT_SOURCE_DIR}/cpp/bindings/spells_types.cpp)
list(REMOVE_ITEM bindings ${type_switch})
add_library(bound OBJECT ${bindings})

if(SANITIZE)
  # This halves the time to compile, and needs one level of optimisation throughout.
  target_precompile_headers(regression PRIVATE <Eigen/Core> <algorithm> <functional> <map> <memory>
      <numbers> <numeric> <optional> <ranges> <span> <string> <variant> <vector>)
  target_precompile_headers(bound REUSE_FROM regression)
else()
  # A file named *_kernel.cpp holds loops over every row, and is built for speed; the rest, for size.
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX _kernel\\.cpp$)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O3)
  # These are already written in SIMD lanes, or cannot be, and need inlining but no unrolling.
  set(compact arma auxiliary check_loss condensed derivatives design_reader directions equal_rows
      neighbours orthogonal_polynomial packed solution sparse_cholesky spline tape)
  list(JOIN compact | compact)
  list(FILTER kernels INCLUDE REGEX "/(${compact})_kernel")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -Os)
endif()

# The same objects are linked twice: to ship, and quickly, to write the TypeScript types.
add_executable(core ${type_switch})
add_executable(core-types ${type_switch})
add_dependencies(core core-types)
target_compile_definitions(core-types PRIVATE SPELLS_TYPES)
set(LINK_LEVEL -Oz CACHE STRING "-O1 links the module far sooner, and larger")
set(module_flags -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0)
target_link_libraries(core regression bound embind)
target_link_libraries(core-types regression bound embind)
target_link_options(core PRIVATE ${module_flags}
    ${LINK_LEVEL} -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm)
target_link_options(core-types PRIVATE ${module_flags} -O1 --emit-tsd=core.d.ts)

add_executable(core-tests EXCLUDE_FROM_ALL ${tests})
target_link_libraries(core-tests regression)
target_link_options(core-tests PRIVATE -O1)
set_target_properties(core-tests PROPERTIES SUFFIX .cjs)

set(all_code ${sources} ${bindings} ${type_switch} ${tests} ${fuzzers})
add_custom_target(format ${toolchain}/lint/bin/clang-format -i ${all_code} ${headers}
    COMMENT clang-format)
add_custom_target(check-format
    ${toolchain}/lint/bin/clang-format --dry-run --Werror ${all_code} ${headers}
    COMMENT clang-format)

# clang-tidy cannot read Emscripten's compile commands, so each file is its own cached step.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} ${target_flags} --cflags
    OUTPUT_VARIABLE emscripten_flags OUTPUT_STRIP_TRAILING_WHITESPACE)
separate_arguments(emscripten_flags UNIX_COMMAND ${emscripten_flags})
file(GLOB resource_dir ${toolchain}/build/lib/clang/*)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tidied)
foreach(file ${all_code})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${file})
  string(MAKE_C_IDENTIFIER ${name} stamp)
  set(stamp tidied/${stamp})
  add_custom_command(OUTPUT ${stamp}
      COMMAND ${toolchain}/lint/bin/clang-tidy --quiet ${file} --
              ${source_flags} ${emscripten_flags} -resource-dir ${resource_dir}
      COMMAND ${CMAKE_CXX_COMPILER} ${target_flags} ${source_flags} -MM -MT ${stamp} -MF ${stamp}.d ${file}
      COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
      DEPENDS ${file} .clang-tidy DEPFILE ${stamp}.d COMMENT "clang-tidy ${name}" VERBATIM)
  list(APPEND stamps ${stamp})
endforeach()
add_custom_target(tidy DEPENDS ${stamps})
