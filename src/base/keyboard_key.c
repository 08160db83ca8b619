#include "base/keyboard_key.h"

#include <SDL_keyboard.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const struct {
    const char *prefix;
    int bit;
} MODIFIERS[] = {{"shift+", KEY_SHIFT}, {"ctrl+", KEY_CTRL}, {"alt+", KEY_ALT}};

// What keycaps say where SDL has another name.
static const char *const KEYCAPS[][2] = {{"esc", "escape"}, {"enter", "return"}, {"del", "delete"}};

static bool take_modifier(const char **text, Key *key) {
    for (int i = 0; i < ARRAY_LENGTH(MODIFIERS); i++) {
        if (text_starts_with(*text, MODIFIERS[i].prefix)) {
            *text += strlen(MODIFIERS[i].prefix);
            key->modifiers |= MODIFIERS[i].bit;
            return true;
        }
    }
    return false;
}

bool key_parse(const char *text, Key *key) {
    *key = (Key){0};
    while (take_modifier(&text, key)) {
    }
    for (int i = 0; i < ARRAY_LENGTH(KEYCAPS); i++) {
        if (text_same(text, KEYCAPS[i][0])) {
            text = KEYCAPS[i][1];
        }
    }
    key->code = SDL_GetKeyFromName(text);
    return key->code != SDLK_UNKNOWN;
}
