#include "live/keyboard.h"

#include "base/log.h"

Control keyboard_control(const SDL_KeyboardEvent *key) {
    Uint16 held = key->keysym.mod;
    int modifiers = (held & KMOD_SHIFT ? KEY_SHIFT : 0) | (held & KMOD_CTRL ? KEY_CTRL : 0) |
                    (held & KMOD_LALT ? KEY_ALT : 0);
    return (Control){
        .kind = CONTROL_KEY,
        .key = {key->keysym.sym, modifiers},
        .is_repeat = key->repeat,
        .position = {key->state == SDL_PRESSED ? 1 : 0},
        .position_count = 1,
    };
}

void keyboard_print_help(const Mappings *mappings) {
    TextBuilder text = {0};
    text_append(&text, "Keys:\n");
    for (int i = 0; i < mappings->count; i++) {
        const Mapping *mapping = &mappings->items[i];
        for (int j = 0; j < mapping->count; j++) {
            const Binding *binding = &mapping->bindings[j];
            Control press = {.kind = CONTROL_KEY, .key = binding->key, .position = {1}};
            if (binding->kind == CONTROL_KEY && mappings_choose(mappings, &press) == mapping) {
                text_append(&text, "  %-14s %s\n", binding->name,
                            binding->label ? binding->label
                            : binding->to  ? binding->to
                                           : "shift");
            }
        }
    }
    log_write(text.chars);
    free(text.chars);
}
