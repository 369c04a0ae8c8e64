# A script for the rules in cargo.cmake. It runs cargo, and makes `output`: the command, or one
# object whose only global symbols are the functions of nirpack.h.
cmake_minimum_required(VERSION 3.21)
include("${settings}")

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The user's environment wins.
function(default_environment name value)
  if(NOT DEFINED ENV{${name}})
    set(ENV{${name}} "${value}")
  endif()
endfunction()

string(TOUPPER "${config}" config)
if(config STREQUAL "DEBUG")
  set(profile dev)
  set(folder debug)
else()
  set(profile release)
  set(folder release)
endif()
string(TOUPPER "CARGO_PROFILE_${profile}" PROFILE)
set(ENV{RUSTC} "${NIRPACK_RUSTC}")
# The target is always named, or CARGO_BUILD_TARGET or cargo's own settings would choose one.
set(target "${NIRPACK_RUST_TARGET}")
if(is_command)
  set(target ${command_target})
elseif(NOT target)
  set(target ${rust_host})
endif()
set(folder ${target}/${folder})
set(options --locked --profile ${profile} --target ${target} --target-dir "${NIRPACK_CARGO_TARGET_DIR}")
cmake_path(GET output PARENT_PATH output_folder)
file(MAKE_DIRECTORY "${output_folder}")
# Cargo leaves every set of parts under one name, and its own lock ends before that is read.
file(LOCK "${NIRPACK_CARGO_TARGET_DIR}" DIRECTORY)

if(NIRPACK_RUST_TARGET)
  list(JOIN target_flags "' '" quoted)
  set(ENV{CC_SHELL_ESCAPED_FLAGS} 1)
  default_environment(CC_${NIRPACK_RUST_TARGET} "${CMAKE_C_COMPILER}")
  default_environment(AR_${NIRPACK_RUST_TARGET} "${CMAKE_AR}")
  if(target_flags)
    default_environment(CFLAGS_${NIRPACK_RUST_TARGET} "'${quoted}'")
  endif()
endif()

if(is_command)
  if(NOT target STREQUAL rust_host AND NOT MSVC)
    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_LINKER" linker)
    string(TOUPPER ${linker} linker)
    default_environment(${linker} "${CMAKE_C_COMPILER}")
  endif()
  run("${NIRPACK_CARGO}" build ${options} --package nirpack-cli)
  cmake_path(GET output FILENAME file)
  file(COPY_FILE "${NIRPACK_CARGO_TARGET_DIR}/${folder}/${file}" "${output}")
  file(TOUCH "${output}")
  return()
endif()

default_environment(CARGO_PROFILE_RELEASE_LTO true)
default_environment(CARGO_PROFILE_RELEASE_CODEGEN_UNITS 1)
if(config MATCHES "DEB")
  default_environment(${PROFILE}_DEBUG limited)
elseif(config STREQUAL "MINSIZEREL")
  default_environment(${PROFILE}_OPT_LEVEL s)
endif()
if(NOT has_std)
  set(ENV{${PROFILE}_PANIC} abort)
endif()
if(profile STREQUAL "release")
  if(NOT config STREQUAL "MINSIZEREL")
    # With LTO, LLVM's usual threshold copies much code that is not hot. What is marked #[inline] has its own.
    default_environment(CARGO_BUILD_RUSTFLAGS -Cllvm-args=-inline-threshold=100)
    # zstd is smaller with -O2 than with cargo's -O3, and as fast.
    set(ENV{CFLAGS} "-O2 $ENV{CFLAGS}")
  endif()
  # zstd's own switches: one decoder each for literals and sequences, where it has several.
  set(ENV{CFLAGS} "$ENV{CFLAGS} -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DDYNAMIC_BMI2=0")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "iOS" AND CMAKE_OSX_DEPLOYMENT_TARGET)
  set(ENV{IPHONEOS_DEPLOYMENT_TARGET} ${CMAKE_OSX_DEPLOYMENT_TARGET})
elseif(CMAKE_OSX_DEPLOYMENT_TARGET)
  set(ENV{MACOSX_DEPLOYMENT_TARGET} ${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()
if(MSVC)
  # The program chooses its C runtime.
  set(ENV{CFLAGS} "$ENV{CFLAGS} -Zl")
endif()
run("${NIRPACK_CARGO}" rustc ${options} --package nirpack-capi --crate-type staticlib
  --no-default-features "--features=${features}")

set(library "${NIRPACK_CARGO_TARGET_DIR}/${folder}/libnirpack.a")
if(MSVC)
  set(library "${NIRPACK_CARGO_TARGET_DIR}/${folder}/nirpack.lib")
endif()

# The header's functions that these parts have. MSVC has no nm, but every library's index has the
# symbols as strings. Up to three bytes of an offset can run into the first.
file(STRINGS "${library}" symbols REGEX "^.?.?.?nirpack_[a-z0-9_]+$")
file(READ capi/include/nirpack.h header)
string(REGEX MATCHALL "nirpack_[a-z0-9_]+\\(" functions "${header}")
list(TRANSFORM functions REPLACE "\\(" "")
foreach(name IN LISTS functions)
  if("${symbols};" MATCHES "${name};")
    list(APPEND exports ${name})
  endif()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
  # No linker can join these objects. They all take a library under an object's name, as lib.exe does.
  list(JOIN exports "\n" lines)
  file(WRITE "${output}.def" "EXPORTS\n${lines}\n")
  file(COPY_FILE "${library}" "${output}")
  file(TOUCH "${output}")
  return()
endif()

# Join what the exports reach into one object. No other symbol then has to be global.
separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
set(join "${CMAKE_C_COMPILER}" ${target_flags} ${flags} -r -nostdlib -fno-sanitize=all)
if(APPLE)
  list(TRANSFORM exports PREPEND -Wl,-u,_ OUTPUT_VARIABLE roots)
  list(TRANSFORM exports PREPEND -Wl,-exported_symbol,_ OUTPUT_VARIABLE globals)
  run(${join} ${roots} ${globals} "${library}" -o "${output}")
else()
  list(TRANSFORM exports PREPEND -Wl,-u, OUTPUT_VARIABLE roots)
  list(TRANSFORM exports PREPEND --keep-global-symbol= OUTPUT_VARIABLE globals)
  run(${join} ${roots} -Wl,--gc-sections "${library}" -o "${output}.1")
  # GNU ld keeps the imports of dropped code as local symbols, which objcopy would make global.
  run(${join} "${output}.1" -o "${output}.2")
  # A linker keeps one section group of each name, so it would drop ours for another Rust library's.
  # And binutils trip over the bitcode in Rust's standard library.
  run("${CMAKE_OBJCOPY}" ${globals} -R .group -R .llvmbc -R .llvmcmd "${output}.2" "${output}")
  file(REMOVE "${output}.1" "${output}.2")
endif()
