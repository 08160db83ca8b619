# shellcheck shell=bash disable=SC2034,SC2086,SC2154,SC2164 # libraries.sh reads the list, and sets -e, $prefix and $host
# How each library is built for Windows. A recipe runs in its unpacked source package.

# In the order of building. Debian 13's librsvg and GLib need a newer Rust and Meson than Debian 12 has.
LIBRARIES=(
    zlib/trixie libpng1.6/trixie libjpeg-turbo/trixie expat/trixie freetype/trixie fontconfig/trixie
    fribidi/trixie harfbuzz/trixie cglm/trixie libyaml/trixie jansson/trixie qrencode/trixie kissfft/trixie
    liblo/trixie libwebsockets/trixie portmidi/trixie libsdl2/trixie cmocka/trixie
    x264/trixie libvpx/trixie opus/trixie snappy/trixie dav1d/trixie srt/trixie nv-codec-headers/trixie ffmpeg/trixie
    pugixml/trixie rapidjson/trixie libstb/trixie utfcpp/trixie draco/trixie assimp/trixie asio/trixie ableton-link/trixie
    gettext/trixie libffi/bookworm pcre2/bookworm glib2.0/bookworm libxml2/bookworm
    pixman/trixie cairo/bookworm pango1.0/bookworm gdk-pixbuf/bookworm librsvg/bookworm-security
)

# describe NAME VERSION FLAGS   For a library whose build writes no file for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$1" "$1" "$2" "$prefix/include" "$prefix/lib" "$3" >"$prefix/lib/pkgconfig/$1.pc"
}

build_zlib() {
    CHOST=$host CC=$host-gcc-posix CFLAGS=-O2 with_configure --static
    # assimp needs this part of minizip.
    "$host-gcc-posix" -O2 -I. -c contrib/minizip/{ioapi,unzip}.c
    "$host-ar" rcs "$prefix/lib/libminizip.a" {ioapi,unzip}.o
    cp contrib/minizip/{ioapi,unzip}.h "$prefix/include"
    describe minizip 1.3 '-lminizip -lz'
}

build_libpng1_6() {
    with_cmake -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF
    describe libpng 1.6 -lpng16
}

build_libjpeg_turbo() {
    with_cmake -DENABLE_STATIC=OFF -DCMAKE_INSTALL_LIBDIR="$prefix/lib"
}

build_expat() {
    [ ! -d expat ] || local source_folder=expat
    with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

build_freetype() {
    with_meson -Dpng=enabled -Dzlib=system
}

build_fontconfig() {
    with_meson
}

build_fribidi() {
    with_meson -D{docs,bin,tests}=false
}

# As one file, which leaves out its subsetter.
build_harfbuzz() {
    # shellcheck disable=SC2046 # one flag a word
    "$host-g++-posix" -O2 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE -DNDEBUG \
        -DHAVE_FT_{GET_VAR_BLEND_COORDINATES,DONE_MM_VAR,GET_TRANSFORM} -Wa,-mbig-obj -shared src/harfbuzz.cc \
        -o "$prefix/bin/libharfbuzz-0.dll" -Wl,--out-implib,"$prefix/lib/libharfbuzz.dll.a" $(pkg-config --cflags --libs freetype2)
    cp src/hb*.h "$prefix/include"
    describe harfbuzz 10 -lharfbuzz
}

# myxo uses only its inline functions.
build_cglm() {
    cp -r include/cglm "$prefix/include"
    describe cglm 0.9 ''
}

build_libyaml() {
    with_cmake -DBUILD_TESTING=OFF
    describe yaml-0.1 0.2 -lyaml
}

build_jansson() {
    with_cmake -DJANSSON_BUILD_SHARED_LIBS=ON -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
}

build_qrencode() {
    with_cmake -DWITH_TOOLS=NO -DWITHOUT_PNG=YES
    mv "$prefix/lib/libqrencode.dll" "$prefix/bin"
}

# Its own build would install outside the prefix.
build_kissfft() {
    "$host-gcc-posix" -O2 -c kiss_fft.c kiss_fftr.c
    "$host-ar" rcs "$prefix/lib/libkissfft-float.a" ./*.o
    cp kiss_fft.h kiss_fftr.h "$prefix/include"
    describe kissfft-float 131 -lkissfft-float
}

build_liblo() {
    CC=$host-gcc-posix with_configure --host=$host --disable-{tests,tools,examples,doc}
}

# With the option that it sets, a show that comes back could not have its port while old connections linger.
build_libwebsockets() {
    sed -i 's/SOL_SOCKET, SO_EXCLUSIVEADDRUSE/SOL_SOCKET, SO_KEEPALIVE/' lib/roles/http/server/server.c
    with_cmake -DLWS_WITH_{SSL,STATIC,HTTP2,MINIMAL_EXAMPLES,UPNG,JPEG,DLO,LHP}=OFF -DLWS_WITHOUT_TESTAPPS=ON \
        -DDISABLE_WERROR=ON
}

# This version's own build needs Java. Its callbacks cut pointers to 32 bits, and a sysex that fails
# makes it write through NULL. It is static, so that a test can stand in for the system's devices.
build_portmidi() {
    sed -i -E 's/DWORD (dwInstance|dwParam[12])/DWORD_PTR \1/g' pm_win/pmwinmm.c
    sed -i '/^        midi->fill_base = NULL;/{n;s/m->hdr = NULL;/MIDIHDR *sent = m->hdr; &/};s/m->hdr\(->dwFlags = 0; .. release\)/sent\1/' pm_win/pmwinmm.c
    "$host-gcc-posix" -O2 -DNDEBUG -Ipm_common -Iporttime -c pm_common/{portmidi,pmutil}.c pm_win/pmwin{,mm}.c porttime/ptwinmm.c
    "$host-ar" rcs "$prefix/lib/libportmidi.a" ./*.o
    cp pm_common/portmidi.h "$prefix/include"
    describe portmidi 217 '-lportmidi -lwinmm'
}

build_libsdl2() {
    with_cmake -DSDL_{STATIC,TEST,RENDER,DIRECTX,JOYSTICK,HAPTIC,HIDAPI,SENSOR,VULKAN,OPENGLES}=OFF
}

build_cmocka() {
    with_cmake -DWITH_EXAMPLES=OFF
}

build_x264() {
    CC=$host-gcc-posix with_configure --host=$host --cross-prefix=$host- --enable-static --bit-depth=8 \
        --chroma-format=420 --disable-{cli,opencl}
}

build_libvpx() {
    CROSS=$host- CC=$host-gcc-posix CXX=$host-g++-posix with_configure --target=x86_64-win64-gcc \
        --disable-{examples,tools,docs,unit-tests,vp8-encoder,avx512}
}

build_opus() {
    with_cmake -DBUILD_SHARED_LIBS=OFF -DOPUS_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF
}

build_snappy() {
    with_cmake -DSNAPPY_BUILD_{TESTS,BENCHMARKS}=OFF
}

build_dav1d() {
    with_meson --default-library static -Denable_{tools,tests}=false
}

build_srt() {
    with_cmake -DENABLE_{ENCRYPTION,APPS,STATIC,LOGGING}=OFF -DENABLE_STDCXX_SYNC=ON -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
    describe srt 1.5.4 -lsrt
}

build_nv_codec_headers() {
    make install PREFIX="$prefix"
}

# Every decoder and demuxer, but only the encoders, muxers and filters that src/media names.
build_ffmpeg() {
    with_configure --target-os=mingw32 --arch=x86_64 --cross-prefix=$host- --cc=$host-gcc-posix --pkg-config=pkg-config \
        --pkg-config-flags=--static --extra-cflags="-I$prefix/include" --extra-ldflags="-L$prefix/lib" --optflags=-O2 \
        --enable-{shared,gpl} --disable-{static,programs,doc,debug,autodetect,postproc,hwaccels,avx512} \
        --disable-{encoders,muxers,filters,devices} --disable-decoder=vvc \
        --enable-{w32threads,zlib,schannel,mediafoundation,d3d11va,ffnvcodec,nvenc} --enable-lib{x264,vpx,opus,snappy,dav1d,srt} \
        --enable-encoder=h264_nvenc,h264_mf,libx264,mpeg4,libvpx_vp9,prores_ks,hap,gif,rawvideo,aac,libopus,pcm_s16le \
        --enable-muxer=matroska,webm,mp4,mov,mpegts,flv,rtsp,gif \
        --enable-filter=bwdif,scale,format,fps,split,palettegen,paletteuse
}

build_pugixml() {
    with_cmake -DBUILD_SHARED_LIBS=OFF
}

build_rapidjson() {
    cp -r include/rapidjson "$prefix/include"
}

build_libstb() {
    install -D stb_image.h "$prefix/include/stb/stb_image.h"
}

build_utfcpp() {
    cp -r source/* "$prefix/include"
}

# Only its decoder, which assimp calls.
build_draco() {
    cmake -S . -B out -G Ninja --toolchain "$here/toolchain.cmake" -DDRACO_GLTF_BITSTREAM=ON -DCMAKE_CXX_FLAGS='-O1 -DNDEBUG'
    cmake --build out --parallel "$(nproc)" --target draco_{attributes,core,mesh,metadata,metadata_dec,point_cloud,points_dec} \
        draco_compression_{attributes_dec,bit_coders,decode,entropy,mesh_dec,point_cloud_dec}
    find out/CMakeFiles -path '*/draco_*' -name '*.obj' -exec "$host-ar" rcs "$prefix/lib/libdraco.a" {} +
    (cd src && find draco -name '*.h' -exec cp --parents {} "$prefix/include" \;)
    cp out/draco/draco_features.h "$prefix/include/draco"
}

build_assimp() {
    sed -i -E '/^find_package\((draco|RapidJSON|utf8cpp) /Id' code/CMakeLists.txt # their headers are on the path
    mkdir -p code/res && echo '1 RCDATA { 0 }' >code/res/assimp.rc # Debian leaves it out
    CXXFLAGS="-isystem $prefix/include -isystem $prefix/include/stb -DASSIMP_ENABLE_DRACO" LDFLAGS="-L$prefix/lib" \
        with_cmake -DASSIMP_BUILD_{TESTS,ALL_IMPORTERS_BY_DEFAULT,ZLIB,DRACO}=OFF -DASSIMP_NO_EXPORT=ON \
        -DASSIMP_BUILD_{GLTF,OBJ,PLY,STL}_IMPORTER=ON -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' -DDRACO_LIBRARIES=draco
    describe assimp 5.4 -lassimp
}

build_asio() {
    cp -r include/asio{,.hpp} "$prefix/include"
}

build_ableton_link() {
    cp -r include/ableton "$prefix/include"
    # It spells Windows's headers with capitals, and mingw-w64 without.
    find "$prefix/include/ableton" -type f -exec sed -i -E 's/^#include <W\w+\.h>/\L&/' {} +
}

# The rest is librsvg and what it needs.

build_gettext() {
    cd gettext-runtime/intl
    touch ../config.h # which its Makefile waits for, and nothing reads
    CC=$host-gcc-posix CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" \
        with_configure --host=$host --disable-static --enable-threads=windows
}

build_libffi() {
    [ -x configure ] || autoreconf --install
    CC=$host-gcc-posix with_configure --host=$host --disable-{static,docs,symvers,multi-os-directory}
}

build_pcre2() {
    with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DBUILD_STATIC_LIBS=OFF
}

build_glib2_0() {
    with_meson -Dtests=false -Dglib_{assert,checks}=false
}

build_libxml2() {
    with_cmake -DLIBXML2_WITH_{ICONV,PYTHON,LZMA,PROGRAMS,TESTS,HTTP,FTP,HTML,SCHEMAS,SCHEMATRON,MODULES,CATALOG,DEBUG}=OFF
    describe libxml-2.0 2.9.14 -lxml2
}

build_pixman() {
    with_meson -Dsse2=enabled
}

build_cairo() {
    patch --reverse -p1 <debian/patches/03_export-symbols.patch # Windows has a list of its own
    GTKDOCIZE=true autoreconf --force --install
    CC=$host-gcc-posix CFLAGS='-O2 -w' LIBS=-lssp lt_cv_deplibs_check_method=pass_all CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" \
        ./configure --prefix="$prefix" --host=$host --disable-{static,script,interpreter,trace,xlib,xcb}
    make --jobs "$(nproc)" -C src install
    make -C util/cairo-gobject install
}

build_pango1_0() {
    with_meson -Dfontconfig=enabled -Dfreetype=enabled -Dcairo=enabled
}

build_gdk_pixbuf() {
    with_meson -Dpng=enabled -Djpeg=enabled -Dbuiltin_loaders=png,jpeg,gif -D{man,tests,installed_tests,gio_sniffing}=false
}

# With Debian's Rust, for which Debian has Windows's standard library. Debian empties three crates.
# Only parking_lot needs one of them, and it has a plainer way to wait.
build_librsvg() {
    local crate
    for crate in js-sys web-sys windows-sys; do
        install -D /dev/null vendor/$crate/src/lib.rs
    done
    sed -i 's/cfg(windows)/cfg(any())/' vendor/parking_lot_core/src/thread_parker/mod.rs
    sed -i -E 's/"files":\{[^}]*\}/"files":{}/' vendor/*/.cargo-checksum.json
    export PATH=/usr/bin:$PATH CARGO_HOME=$PWD/cargo-home WINAPI_NO_BUNDLED_LIBRARIES=1
    export CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_OPT_LEVEL=1
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$host-gcc-posix RUSTFLAGS="-L $prefix/lib"
    lt_cv_deplibs_check_method=pass_all CC=$host-gcc-posix CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" \
        LIBS='-lws2_32 -luserenv -lbcrypt -lntdll' RUST_TARGET=x86_64-pc-windows-gnu \
        ./configure --prefix="$prefix" --host=$host --disable-{static,introspection,pixbuf-loader,gtk-doc}
    make install-{libLTLIBRARIES,librsvgincHEADERS,pkgconfigDATA}
}
