// A key on the keyboard, with the modifiers held: "space", "f1", "ctrl+shift+left".
#pragma once

#include <stdbool.h>

enum { KEY_SHIFT = 1, KEY_CTRL = 2, KEY_ALT = 4 };

typedef struct {
    int code; // an SDL_Keycode
    int modifiers;
} Key;

bool key_parse(const char *text, Key *key);
