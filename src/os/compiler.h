#pragma once

// To mingw-w64, plain "printf" means Microsoft's, which has no %zu. We link its own.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_STYLE __gnu_printf__
#else
#define PRINTF_STYLE __printf__
#endif

#define PRINTF_LIKE(index) __attribute__((format(PRINTF_STYLE, index, (index) + 1)))
