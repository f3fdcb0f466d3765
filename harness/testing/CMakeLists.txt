# What the tests of every module share. It is headers only.
add_library(assay_testing INTERFACE)
set(visible ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${visible})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${visible}/testing SYMBOLIC)
target_include_directories(assay_testing INTERFACE ${visible})
target_link_libraries(assay_testing INTERFACE assay_os)
