# Has LLVM archive and link what MinGW-w64 compiled. Binutils 2.40 takes minutes over the many sections of
# unoptimised code, where LLVM takes a second. The zips are linked by binutils.
set(CMAKE_AR llvm-ar)
set(CMAKE_RANLIB llvm-ranlib)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
cmake_path(GET libgcc PARENT_PATH runtime)
set(CMAKE_CXX_LINK_EXECUTABLE "clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -L${runtime} -pthread")
string(APPEND CMAKE_CXX_LINK_EXECUTABLE " <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
