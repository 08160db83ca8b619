#!/usr/bin/env bash
# windows_headers.sh FOLDER BUILD   Fills FOLDER with this machine's headers of our libraries, made fit for
# Windows, and prints the flags that compile our C with them, one a line. BUILD is a build for Linux.
set -euo pipefail

# Without the C library's that lie among them.
include=$1
triplet=$(gcc -print-multiarch)
mkdir "$include"
cp -rL /usr/include/{SDL2/*,kissfft/*,freetype2/*,fribidi/*,harfbuzz/*,libpng16/*,assimp,cglm,fontconfig,lo,libwebsockets} \
    /usr/include/{glib-2.0/*,gdk-pixbuf-2.0/*,cairo/*,librsvg-2.0/*,ableton,asio,asio.hpp} \
    /usr/include/{cmocka,expat,expat_external,jansson,jansson_config,libwebsockets,portmidi,qrencode,turbojpeg,yaml}.h "$include"
cp -rL "/usr/include/$triplet/SDL2/"* "/usr/include/$triplet/"lib{av{codec,device,filter,format,util},swresample,swscale} "$include"

# Three of them describe how they were built for Linux.
{
    echo '#include "SDL_platform.h"'
    printf '#define HAVE_%s_H 1\n' STDARG STDDEF STDINT
} >"$include/SDL_config.h"
grep -vE 'LWS_(WITH_(TLS|LIBUV|LIBEV|LIBEVENT|GLIB)|OPENSSL_SUPPORT|HAVE_(SYS_CAPABILITY_H|LIBCAP))\b' \
    /usr/include/lws_config.h >"$include/lws_config.h"
sed -E 's/(signed long) (g[a-z0-9]+;)/\1 long \2/; /G_OS_UNIX/d' "/usr/lib/$triplet/glib-2.0/include/glibconfig.h" >"$include/glibconfig.h"

# Link spells Windows's headers with capitals, and mingw-w64 without.
find "$include/ableton" -type f -exec sed -i -E 's/^#include <W\w+\.h>/\L&/' {} +

printf '%s\n' -Isrc -Itests "-isystem$include" "-isystem$2/glad/include" -DMYXO_{VERSION,CHECKOUT,INSTALLED_DATA}='""' \
    -D{WIN32,_GNU_SOURCE,_POSIX_THREAD_SAFE_FUNCTIONS,SDL_MAIN_HANDLED,SDL_DISABLE_IMMINTRIN_H,MYXO_CHECKS_GL=0}
