file(GLOB tests CONFIGURE_DEPENDS tests/*_test.cpp)
assay_test(kit_test ${tests})
target_include_directories(kit_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

assay_fuzzer(tests/reader_fuzz.cpp assay_options)
target_include_directories(reader_fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME kit_same_bytes COMMAND ${PROJECT_SOURCE_DIR}/scripts/same-bytes)
