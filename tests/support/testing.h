#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// Both fail on NaN.
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_between(double value, double low, double high, const char *what,
                                 const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, outside %g to %g\n", what, value, low, high);
        _fail(file, line);
    }
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("'%s' is not in: %s\n", part, text ? text : "(nothing)");
        _fail(file, line);
    }
}
