find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(LibArchive REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
assay_module(os USES core LIBRARIES OpenSSL::Crypto ${UTF8PROC_LIBRARY} ${CMAKE_DL_LIBS}
             ALONE archive_reader.cpp)
# libarchive is loaded on demand, so only its headers are needed here.
target_include_directories(assay_os SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
