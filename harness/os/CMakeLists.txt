find_package(OpenSSL REQUIRED COMPONENTS Crypto)
assay_module(os USES core LIBRARIES OpenSSL::Crypto)
