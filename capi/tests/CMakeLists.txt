cmake_minimum_required(VERSION 3.13)
project(nirpack_tests C)

find_package(nirpack 0.3 REQUIRED)
find_package(Threads REQUIRED)

add_library(tests OBJECT main.c archives.c blobs.c caches.c keys.c loader.c misuse.c reflect.c)
target_include_directories(tests PRIVATE
  $<TARGET_PROPERTY:nirpack::nirpack,INTERFACE_INCLUDE_DIRECTORIES>)

add_executable(shared $<TARGET_OBJECTS:tests>)
target_link_libraries(shared nirpack::nirpack Threads::Threads)

add_executable(static $<TARGET_OBJECTS:tests>)
target_link_libraries(static nirpack::static Threads::Threads)
