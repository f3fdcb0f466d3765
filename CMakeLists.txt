cmake_minimum_required(VERSION 3.22)
project(assay VERSION 0.1.0 DESCRIPTION "Grade, generate and stress-test solutions" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(ASSAY_TESTS "Build the tests" OFF)
option(ASSAY_WERROR "Treat warnings as errors" OFF)
set(ASSAY_SANITIZE "" CACHE STRING "Sanitizers for the harness, as for -fsanitize=")
# Most of the compiler's time goes to standard headers, so each module is one translation unit.
option(CMAKE_UNITY_BUILD "Compile each module as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
if(ASSAY_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
endif()

include(cmake/modules.cmake)
add_subdirectory(harness)
if(ASSAY_TESTS)
  add_subdirectory(generators/kit)
endif()
include(cmake/install.cmake)

# The program looks for the built-in problem set and the kit in `share`, beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share SYMBOLIC)
