# What `cmake --install` and CPack put where. The program finds its files relative to itself.
set(DATA ${CMAKE_INSTALL_DATADIR})
install(TARGETS myxo myxo-media)
if(TARGET myxo-link)
    install(TARGETS myxo-link)
    install(FILES link/README.md link/main.cpp link/CMakeLists.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/link)
endif()
install(DIRECTORY shaders scenes mappings panel DESTINATION ${DATA}/myxo)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)
if(WIN32)
    return()
endif()

install(FILES LICENSE TYPE DOC RENAME copyright) # where Debian looks
install(FILES packaging/myxo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/myxo.desktop DESTINATION ${DATA}/applications)
install(FILES panel/icon.svg DESTINATION ${DATA}/icons/hicolor/scalable/apps RENAME myxo.svg)
install(FILES packaging/myxo.bash DESTINATION ${DATA}/bash-completion/completions RENAME myxo)
install(FILES packaging/myxo.fish DESTINATION ${DATA}/fish/vendor_completions.d)
install(FILES packaging/myxo.zsh DESTINATION ${DATA}/zsh/vendor-completions RENAME _myxo)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME myxo-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The myxo contributors")
set(CPACK_PACKAGE_DESCRIPTION "myxo plays slime mould, ink, swarms and a reef of fish fullscreen,
in layered scenes, with every parameter on a MIDI knob, an OSC address
or an audio band. It needs OpenGL 4.3.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens the first two at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, fonts-dejavu-core")
# The plug-ins play a sound file aloud through a sound server.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libasound2-plugins, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "liblo-tools, avahi-daemon")
include(CPack)
