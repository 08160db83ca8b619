# myxo-link, which alone contains Ableton Link. README.md says what that means for its licence.
include(CheckLanguage)
check_language(CXX)
find_path(LINK_HEADERS ableton/Link.hpp)
find_path(ASIO_HEADERS asio.hpp HINTS ${LINK_HEADERS}/../modules/asio-standalone/asio/include)
if(NOT CMAKE_CXX_COMPILER OR NOT LINK_HEADERS OR NOT ASIO_HEADERS)
    message(STATUS "Leaving out myxo-link, which needs a C++ compiler and Ableton Link's headers")
    unset(CMAKE_CXX_COMPILER CACHE) # so that the next run looks again
    return()
endif()
enable_language(CXX)
find_package(Threads REQUIRED)

string(TOUPPER ${CMAKE_SYSTEM_NAME} PLATFORM)
add_library(ableton_link INTERFACE)
target_include_directories(ableton_link SYSTEM INTERFACE ${LINK_HEADERS} ${ASIO_HEADERS})
target_compile_definitions(ableton_link INTERFACE LINK_PLATFORM_${PLATFORM}=1 $<$<BOOL:${UNIX}>:LINK_PLATFORM_UNIX=1>)
target_compile_options(ableton_link INTERFACE -Wall -Wextra -Wno-multichar $<$<BOOL:${MYXO_STRICT}>:-Werror>)
target_link_libraries(ableton_link INTERFACE Threads::Threads atomic "$<$<BOOL:${WIN32}>:avrt;iphlpapi;winmm;ws2_32;mswsock>")

# Not GNU's dialect, in which `linux`, the name of one of Link's namespaces, is a macro.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

# myxo looks for it in its own folder.
add_executable(myxo-link main.cpp)
set_target_properties(myxo-link PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(myxo-link PRIVATE ableton_link)
add_dependencies(myxo myxo-link)

if(MYXO_TESTS AND NOT WIN32)
    add_executable(link_peer ../tests/tools/link_peer.cpp)
    set_target_properties(link_peer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
    target_link_libraries(link_peer PRIVATE ableton_link)
endif()
