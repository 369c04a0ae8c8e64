# The rules that run cargo. Each runs again when a Rust source changes.

find_program(NIRPACK_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
  "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
cmake_path(GET NIRPACK_CARGO PARENT_PATH cargo_folder)
find_program(NIRPACK_RUSTC NAMES $ENV{RUSTC} rustc PATHS "${cargo_folder}"
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

execute_process(COMMAND "${NIRPACK_RUSTC}" --print host-tuple OUTPUT_VARIABLE rust_host
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
# That is how conda's cross builds name their target.
if(CMAKE_CROSSCOMPILING AND NOT NIRPACK_RUST_TARGET)
  set(NIRPACK_RUST_TARGET "$ENV{CARGO_BUILD_TARGET}" CACHE STRING "Rust's name of the target" FORCE)
endif()

list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
if(architectures GREATER 1)
  message(FATAL_ERROR "nirpack builds for one of CMAKE_OSX_ARCHITECTURES at a time")
elseif(CMAKE_CROSSCOMPILING AND NOT NIRPACK_RUST_TARGET)
  message(FATAL_ERROR "For a cross build, set NIRPACK_RUST_TARGET, as in aarch64-linux-android")
endif()

# The command runs where shaders are packed: on this machine, or for an SDK, on its users' desktops.
set(command_target ${rust_host})
if(NIRPACK_PACKAGE AND NIRPACK_RUST_TARGET MATCHES "linux-(gnu|musl)|windows|darwin")
  set(command_target ${NIRPACK_RUST_TARGET})
endif()

file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS src/*.rs crates/*/src/*.rs capi/src/*)
list(APPEND rust_sources Cargo.toml Cargo.lock capi/Cargo.toml capi/build.rs
  "${CMAKE_CURRENT_LIST_DIR}/build.cmake")

# Xcode takes no source whose path depends on the configuration.
set(config $<CONFIG>)
if(XCODE)
  set(config Release)
endif()

# What tells the C compiler its target.
set(target_flags "")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
  list(APPEND target_flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  list(APPEND target_flags "--sysroot=${CMAKE_SYSROOT}")
endif()
if(APPLE AND CMAKE_OSX_ARCHITECTURES)
  list(APPEND target_flags -arch ${CMAKE_OSX_ARCHITECTURES})
endif()

set(settings "")
foreach(name APPLE MSVC CMAKE_AR CMAKE_C_COMPILER CMAKE_C_FLAGS CMAKE_OBJCOPY
    CMAKE_OSX_DEPLOYMENT_TARGET CMAKE_SYSTEM_NAME NIRPACK_CARGO NIRPACK_CARGO_TARGET_DIR
    NIRPACK_RUSTC NIRPACK_RUST_TARGET command_target rust_host target_flags)
  string(APPEND settings "set(${name} [==[${${name}}]==])\n")
endforeach()
file(GENERATE OUTPUT settings.cmake CONTENT "${settings}")

# Has build.cmake make `output`, with the definitions that follow.
function(nirpack_cargo_rule name output)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-Dsettings=${PROJECT_BINARY_DIR}/settings.cmake" "-Doutput=${output}"
      -Dconfig=${config} ${ARGN} -P cmake/build.cmake
    DEPENDS ${rust_sources} "${PROJECT_BINARY_DIR}/settings.cmake"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building nirpack's ${name} with cargo" USES_TERMINAL VERBATIM)
  add_custom_target(nirpack_cargo_${name} DEPENDS "${output}")
endfunction()

# Makes nirpack::command.
function(nirpack_cargo_command)
  set(file nirpack)
  if(command_target MATCHES windows)
    set(file nirpack.exe)
  endif()
  set(command_file ${file} PARENT_SCOPE)
  nirpack_cargo_rule(command "${PROJECT_BINARY_DIR}/${config}/${file}" -Dis_command=ON)
  add_executable(nirpack::command IMPORTED GLOBAL)
  add_dependencies(nirpack::command nirpack_cargo_command)
  set_target_properties(nirpack::command PROPERTIES IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/${file}")
  foreach(type IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${type}" upper)
    string(REPLACE "$<CONFIG>" "${type}" location "${PROJECT_BINARY_DIR}/${config}/${file}")
    set_target_properties(nirpack::command PROPERTIES IMPORTED_LOCATION_${upper} "${location}")
  endforeach()
endfunction()

# Sets <name>_object to an object that holds the loader and `parts`, and <name>_system_libraries to
# what that needs.
function(nirpack_cargo_object name parts)
  set(object "${PROJECT_BINARY_DIR}/${config}/nirpack-${name}${CMAKE_C_OUTPUT_EXTENSION}")
  set(has_std OFF)
  set(libraries "")
  if("cache" IN_LIST parts OR "packing" IN_LIST parts)
    set(has_std ON)
    nirpack_std_libraries(libraries)
  endif()
  list(JOIN parts , features)
  nirpack_cargo_rule(${name} "${object}" -Dfeatures=${features} -Dhas_std=${has_std})
  set(${name}_object "${object}" PARENT_SCOPE)
  set(${name}_system_libraries "${libraries}" PARENT_SCOPE)
endfunction()

# Asks rustc what its standard library needs from the system.
function(nirpack_std_libraries result)
  if(NIRPACK_RUST_TARGET)
    set(target_option --target ${NIRPACK_RUST_TARGET})
  endif()
  file(TOUCH "${PROJECT_BINARY_DIR}/empty.rs")
  execute_process(
    COMMAND "${NIRPACK_RUSTC}" empty.rs -o empty.a --crate-type staticlib --print native-static-libs
      ${target_option}
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" ERROR_VARIABLE notes)
  file(REMOVE "${PROJECT_BINARY_DIR}/empty.a")
  if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
    message(FATAL_ERROR "rustc cannot build for this target:\n${notes}")
  endif()
  string(REPLACE " " ";" libraries "${CMAKE_MATCH_1}")
  # The program chooses its C runtime, and whether that is static.
  list(FILTER libraries EXCLUDE REGEX "^-l(c|gcc_s|System)$|msvcrt")
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()
