pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB SUPPORT CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${SUPPORT})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC myxo_core PkgConfig::CMOCKA)

if(WIN32)
    file(COPY ${CMOCKA_LIBDIR}/../bin/cmocka.dll DESTINATION .)
    file(GLOB UNIT_TESTS CONFIGURE_DEPENDS unit/*.c unit/win32/*.c)
    # tests/windows runs these from the zip's own folder.
    foreach(source ${UNIT_TESTS} tools/references.c)
        get_filename_component(name ${source} NAME_WE)
        add_executable(test_${name} ${source})
        target_link_libraries(test_${name} PRIVATE test_support)
    endforeach()
    return()
endif()

# The programs here look for it beside themselves, as myxo does.
file(CREATE_LINK ../myxo-media ${CMAKE_CURRENT_BINARY_DIR}/myxo-media SYMBOLIC)
add_dependencies(test_support myxo-media)

file(GLOB TOOLS CONFIGURE_DEPENDS tools/*.c)
foreach(source ${TOOLS})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
endforeach()
target_link_libraries(resizing_source PRIVATE PkgConfig::PIPEWIRE)

# Only so that the compiler and the linters see it; scripts/fuzz builds the real one.
file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_targets OBJECT ${FUZZ_SOURCES})
target_link_libraries(fuzz_targets PRIVATE myxo_core)

foreach(name freeze allocations desktop)
    add_library(${name} MODULE tools/preloads/${name}.c)
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
endforeach()
target_link_libraries(desktop PRIVATE glad PkgConfig::LINUX_LIBRARIES)

# myxo as it is after following docs/nodes.md. Its own registry comes before the library's.
set(TUTORIAL ${CMAKE_CURRENT_BINARY_DIR}/tutorial)
add_custom_command(
    OUTPUT ${TUTORIAL}/pond.c ${TUTORIAL}/nodes/built_in.h
    COMMAND tests/support/follow_tutorial.sh ${TUTORIAL}
    DEPENDS support/follow_tutorial.sh ../docs/nodes.md ../src/nodes/built_in.h
    WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
add_executable(myxo_with_pond ${TUTORIAL}/pond.c ../src/nodes/registry.c ../src/cli/main.c)
set_target_properties(myxo_with_pond PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(myxo_with_pond BEFORE PRIVATE ${TUTORIAL})
target_compile_options(myxo_with_pond PRIVATE -Wall -Wextra -Werror)
target_link_libraries(myxo_with_pond PRIVATE myxo_core)

if(MYXO_SANITIZE)
    target_sources(myxo_with_pond PRIVATE sanitizer_setup.c)
    target_sources(myxo PRIVATE sanitizer_setup.c)
    target_sources(myxo-media PRIVATE sanitizer_setup.c)
    target_sources(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sanitizer_setup.c)
endif()

# A software renderer spends most of a short test compiling, so all tests share what it has compiled.
set(SHADER_CACHE ${CMAKE_SOURCE_DIR}/build/shader-cache)

# Or a test with --lan would announce itself on the real network.
set(NO_BUS unix:path=/nonexistent)

function(add_myxo_test name label)
    add_test(NAME ${label}/${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    set_tests_properties(${label}/${name} PROPERTIES LABELS ${label} TIMEOUT 900 ENVIRONMENT
        "MYXO=$<TARGET_FILE:myxo>;TOOLS=${CMAKE_CURRENT_BINARY_DIR};XDG_CONFIG_HOME=${CMAKE_BINARY_DIR}/no-user-files;MESA_SHADER_CACHE_DIR=${SHADER_CACHE};DBUS_SYSTEM_BUS_ADDRESS=${NO_BUS}")
endfunction()

foreach(label unit gpu)
    file(GLOB sources CONFIGURE_DEPENDS ${label}/*.c ${label}/${SYSTEM}/*.c)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(test_${name} ${source})
        target_link_libraries(test_${name} PRIVATE test_support)
        add_myxo_test(${name} ${label} test_${name})
    endforeach()
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS system/*.sh)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_myxo_test(${name} system ${script})
endforeach()

add_myxo_test(references gpu tests/support/references.sh check)
add_myxo_test(broken_references rig tests/support/references.sh prove
    bonfire comets name spores veils effect-vignette)

set(XVFB tests/rigs/xvfb-rig.sh)
add_myxo_test(mesa25_stack rig ${XVFB} tests/rigs/gl-rig.sh mesa25 tests/rigged/stack.sh "GPU +llvmpipe.*Mesa 25")
add_myxo_test(zink_stack rig ${XVFB} tests/rigs/gl-rig.sh zink tests/rigged/stack.sh "GPU +zink.*Mesa 25")
add_myxo_test(mesa25_references rig tests/rigs/gl-rig.sh mesa25 tests/support/references.sh check)
foreach(driver mesa25 zink)
    add_myxo_test(${driver}_lean rig tests/rigs/gl-rig.sh ${driver} $<TARGET_FILE:test_lean>)
endforeach()
# Only there does a live show make lean programs, which its replay must take on the same ticks.
add_myxo_test(mesa25_journal rig tests/rigs/gl-rig.sh mesa25 tests/system/journal.sh)
add_myxo_test(newest_ffmpeg rig tests/rigs/ffmpeg-rig.sh tests/rigged/newest_ffmpeg.sh)
add_myxo_test(decoder_faults rig tests/rigged/decoder_faults.sh)
add_myxo_test(amd rig tests/rigs/gl-rig.sh amd unshare --map-root-user --mount tests/rigged/amd.sh)
add_myxo_test(covered rig ${XVFB} tests/rigs/gl-rig.sh mesa25 tests/rigged/covered.sh)
add_myxo_test(wayland rig tests/rigs/wayland-rig.sh tests/rigged/wayland.sh 0)
add_myxo_test(mesa25_wayland rig tests/rigs/wayland-rig.sh tests/rigs/gl-rig.sh mesa25 tests/rigged/wayland.sh 1)

foreach(name page oscquery access replies play bindings problems uploads show_file library library_runs stage tags timeline surface)
    add_myxo_test(${name} rig node --test-reporter=spec tests/browser/${name}.test.js)
endforeach()
add_myxo_test(window rig ${XVFB} tests/rigged/window.sh)
add_myxo_test(displays rig tests/rigs/x-rig.sh tests/rigged/displays.sh)
add_myxo_test(two_displays_x rig tests/rigs/x-rig.sh tests/rigged/two_displays.sh right)
add_myxo_test(two_displays_wayland rig tests/rigs/wayland-rig.sh tests/rigged/two_displays.sh left)
add_myxo_test(mesa25_two_displays_x rig tests/rigs/x-rig.sh tests/rigs/gl-rig.sh mesa25 tests/rigged/two_displays.sh right)
add_myxo_test(mesa25_two_displays_wayland rig
    tests/rigs/wayland-rig.sh tests/rigs/gl-rig.sh mesa25 tests/rigged/two_displays.sh right)
add_myxo_test(audio rig tests/rigs/audio-rig.sh tests/rigged/audio.sh)
add_myxo_test(pulseaudio rig tests/rigs/audio-rig.sh tests/rigged/inputs.sh)
add_myxo_test(pipewire rig tests/rigs/pipewire-rig.sh tests/rigged/inputs.sh)
add_myxo_test(pipewire_video rig tests/rigs/pipewire-rig.sh tests/rigged/pipewire_video.sh)
add_myxo_test(inputs rig tests/rigs/pipewire-rig.sh node --test-reporter=spec tests/browser/inputs.test.js)
add_myxo_test(midi rig env MIDI_VM_TIMEOUT=800 MIDI_VM_MEM=1536 tests/rigs/midi-vm.sh
    env MYXO=$<TARGET_FILE:myxo> TOOLS=${CMAKE_CURRENT_BINARY_DIR} tests/rigged/midi.sh)
add_myxo_test(link rig tests/rigs/net-rig.sh tests/rigged/link.sh)
add_myxo_test(lighting rig tests/rigs/net-rig.sh tests/rigged/lighting.sh)
add_myxo_test(mdns rig tests/rigs/net-rig.sh tests/rigged/mdns.sh)
add_myxo_test(music rig tests/rigged/music.sh)
add_myxo_test(disk rig unshare --map-root-user --mount tests/rigged/disk.sh)
add_myxo_test(random_saves rig unshare --map-root-user --mount tests/rigged/random_saves.sh)
add_myxo_test(strain rig tests/rigged/strain.sh)
add_myxo_test(slow_shader rig tests/rigged/slow_shader.sh)
add_myxo_test(outages rig tests/rigs/audio-rig.sh tests/rigged/outages.sh)
add_myxo_test(limits rig tests/rigged/limits.sh)
add_myxo_test(allocations rig tests/rigged/allocations.sh)
add_myxo_test(bundle rig unshare --map-root-user tests/rigged/bundle.sh)
add_myxo_test(packages rig unshare --map-root-user --mount tests/rigged/packages.sh)
add_myxo_test(portable rig tests/rigged/portable.sh)
add_myxo_test(bench rig tests/rigged/bench.sh)

# Only --all runs these.
set_property(TEST system/scenes system/night gpu/flashes gpu/extremes APPEND PROPERTY LABELS slow)

# The longest start first, so that no core stands idle at the end.
set_tests_properties(system/scenes gpu/extremes rig/midi rig/bench rig/zink_stack rig/mesa25_stack PROPERTIES COST 100)
set_tests_properties(system/scenes PROPERTIES TIMEOUT 1800)
