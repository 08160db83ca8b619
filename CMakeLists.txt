cmake_minimum_required(VERSION 3.20)
project(myxo VERSION 0.2.0 DESCRIPTION "Live visuals from living GPU simulations" LANGUAGES C)

option(MYXO_TESTS "Build the tests" OFF)
option(MYXO_CHECKS_GL "Abort on any misuse of OpenGL" ${MYXO_TESTS})
option(MYXO_STRICT "Treat warnings in the source as errors" OFF)
option(MYXO_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(MYXO_RACES "Build with ThreadSanitizer" OFF)
option(MYXO_FUZZ "Build the fuzzer; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Assertions stay on: they guard table sizes and cost nothing that shows.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELWITHDEBINFO "${CMAKE_C_FLAGS_RELWITHDEBINFO}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MYXO_SANITIZE OR MYXO_RACES)
    # Reports need only lines, and these builds are a large part of the tests' time.
    set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O1 -g1")
endif()
if(MYXO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(MYXO_RACES)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(MYXO_FUZZ)
    # clang objects to NULL + 0, which is how an empty array ends.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize=pointer-overflow)
endif()

find_package(PkgConfig REQUIRED)
# A folder in src that is named after a system is built only for that one.
if(WIN32)
    set(SYSTEM win32)
    set(OTHER_SYSTEM linux)
    enable_language(RC)
    # pkg-config's flags for SDL would replace main, and take away the console.
    find_package(SDL2 2.26 CONFIG REQUIRED)
    find_library(PORTMIDI portmidi REQUIRED)
    set(SYSTEM_LIBRARIES SDL2::SDL2 ${PORTMIDI} winmm ws2_32 ole32 shlwapi bcrypt psapi ntdll)
    add_compile_definitions(SDL_MAIN_HANDLED _POSIX_THREAD_SAFE_FUNCTIONS)
    add_link_options(-Wl,--stack,8388608) # for every thread, as on Linux
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(SYSTEM linux)
    set(OTHER_SYSTEM win32)
    pkg_check_modules(LINUX_LIBRARIES REQUIRED IMPORTED_TARGET
        sdl2>=2.0.22 x11 xrandr wayland-client egl libpulse portaudio-2.0 alsa avahi-client)
    pkg_check_modules(PIPEWIRE REQUIRED IMPORTED_TARGET libpipewire-0.3)
    set(SYSTEM_LIBRARIES PkgConfig::LINUX_LIBRARIES m ${CMAKE_DL_LIBS})
    set(SYSTEM_MEDIA_LIBRARIES PkgConfig::PIPEWIRE)
else()
    message(FATAL_ERROR "myxo runs on Linux and Windows, and not on ${CMAKE_SYSTEM_NAME}")
endif()
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
    fontconfig freetype2>=24.1.18 harfbuzz fribidi libpng libturbojpeg cglm yaml-0.1 expat jansson>=2.14
    libqrencode libwebsockets>=4.1 liblo kissfft-float)
pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET
    libavcodec>=59.37 libavformat libavfilter libavdevice libavutil libswscale libswresample
    librsvg-2.0>=2.52 assimp>=5.2)
find_program(GLAD glad REQUIRED)

set(GLAD_FOLDER ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${GLAD_FOLDER}/src/gl.c ${GLAD_FOLDER}/include/glad/gl.h
    COMMAND ${GLAD} --api gl:core=4.3 --extensions GL_ARB_robustness --reproducible --quiet --out-path ${GLAD_FOLDER} c
    VERBATIM)
add_library(glad STATIC ${GLAD_FOLDER}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${GLAD_FOLDER}/include)

# The rhythm network's weights are a file of little-endian 16-bit numbers.
set(WEIGHTS ${CMAKE_SOURCE_DIR}/src/analysis/rhythm_net.weights)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${WEIGHTS})
file(READ ${WEIGHTS} NUMBERS HEX)
string(REGEX REPLACE "(..)(..)" "(int16_t)0x\\2\\1," NUMBERS ${NUMBERS})
file(CONFIGURE OUTPUT rhythm_weights.c CONTENT "#include <stddef.h>
#include <stdint.h>
const int16_t RHYTHM_WEIGHTS[] = {@NUMBERS@};
const size_t RHYTHM_WEIGHT_COUNT = sizeof RHYTHM_WEIGHTS / sizeof *RHYTHM_WEIGHTS;
")

include(GNUInstallDirs)
file(RELATIVE_PATH DATA_FROM_PROGRAM ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} src/*.c)
list(FILTER SOURCES EXCLUDE REGEX /${OTHER_SYSTEM}/)
set(MEDIA_SOURCES ${SOURCES})
list(FILTER MEDIA_SOURCES INCLUDE REGEX ^src/media/ffmpeg/)
list(REMOVE_ITEM SOURCES src/cli/main.c src/os/win32/startup.c ${MEDIA_SOURCES})
add_library(myxo_core STATIC ${SOURCES} ${CMAKE_BINARY_DIR}/rhythm_weights.c)
target_include_directories(myxo_core PUBLIC src)
target_compile_definitions(myxo_core
    PUBLIC _GNU_SOURCE SDL_DISABLE_IMMINTRIN_H MYXO_VERSION="${PROJECT_VERSION}" MYXO_CHECKS_GL=$<BOOL:${MYXO_CHECKS_GL}>
    PRIVATE MYXO_CHECKOUT="${CMAKE_SOURCE_DIR}" MYXO_INSTALLED_DATA="${DATA_FROM_PROGRAM}/myxo")
target_link_libraries(myxo_core PUBLIC glad PkgConfig::LIBRARIES ${SYSTEM_LIBRARIES})
if(WIN32)
    add_library(startup OBJECT src/os/win32/startup.c src/os/win32/myxo.rc)
    target_include_directories(startup PRIVATE src src/os/win32)
    target_sources(myxo_core INTERFACE $<TARGET_OBJECTS:startup>)
endif()

add_executable(myxo src/cli/main.c)
target_link_libraries(myxo PRIVATE myxo_core)

# myxo looks for it in its own folder.
add_executable(myxo-media ${MEDIA_SOURCES})
target_link_libraries(myxo-media PRIVATE myxo_core PkgConfig::MEDIA_LIBRARIES ${SYSTEM_MEDIA_LIBRARIES})
add_dependencies(myxo myxo-media)

foreach(target myxo_core myxo myxo-media)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${MYXO_STRICT}>:-Werror>)
endforeach()

# It is slow to compile, and no test runs it under a sanitizer.
if(NOT MYXO_SANITIZE AND NOT MYXO_RACES)
    add_subdirectory(link)
endif()

include(packaging/install.cmake)

if(MYXO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(MYXO_FUZZ)
    file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS tests/fuzz/*.c)
    add_executable(fuzz ${FUZZ_SOURCES})
    target_link_libraries(fuzz PRIVATE myxo_core)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
