#!/usr/bin/env bash
# Only src/os, and the folders that are named after a system, include a header that some operating system lacks.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# ISO C but for signal.h, as signals are the business of src/os, and threads.h, which Windows lacks.
allowed=({assert,ctype,errno,float,inttypes,limits,math,setjmp,stdalign,stdarg,stdatomic}.h
    {stdbool,stddef,stdint,stdio,stdlib,string,time}.h)
# The libraries that run everywhere. SDL_syswm.h would bring in the window system's own.
allowed+=(SDL{,_audio,_endian,_events,_filesystem,_keyboard,_mutex,_quit,_rwops,_stdinc,_surface}.h SDL_thread.h
    cglm/{cglm,struct}.h expat.h fontconfig/fontconfig.h freetype/{freetype,ftcolor,ftoutln}.h fribidi.h glad/gl.h hb{,-ft}.h jansson.h kiss_fftr.h
    libwebsockets.h lo/lo.h png.h qrencode.h turbojpeg.h yaml.h)

# Only myxo-media uses these.
allowed_there='^(assimp|lib(av(codec|device|filter|format|util)|sw(resample|scale)|rsvg))/'

mapfile -t files < <(find src -name '*.[ch]' | grep -vE '^src/os/|/(linux|win32)/')
! grep -E '^\s*#\s*(el)?if.*(WIN32|WIN64|MINGW|linux|unix|APPLE)' "${files[@]}" || fail "those ask which system this is"
! grep -w strerror "${files[@]}" || fail "use error_text, which also knows Windows's errors"
checked=0
while IFS=: read -r file line; do
    [[ $line =~ [\<\"]([^\>\"]+) ]] || fail "$file includes a header by a macro"
    header=${BASH_REMATCH[1]}
    if [ -f "src/$header" ]; then
        [[ $header != @(os/*/*|*/linux/*|*/win32/*) ]] ||
            fail "$file includes $header, which is for one system"
    elif [[ $file != src/media/ffmpeg/* || ! $header =~ $allowed_there ]]; then
        [[ " ${allowed[*]} " = *" $header "* ]] ||
            fail "$file includes $header; use src/os, or list it here if every system has it"
    fi
    checked=$((checked + 1))
done < <(grep -E '^\s*#\s*include' "${files[@]}")
check [ $checked -gt 100 ]
