#include "control/recognizer.h"

#include "base/hash.h"
#include "base/text.h"

// A worn knob trembles by a step or two; a hand moves it further.
enum { LEAST_TRAVEL = 8, LEAST_MESSAGES = 5, MOST_CLICKS = 15 };

// What TouchOSC sends without being asked.
static bool is_chatter(const char *address) {
    return text_ends_with(address, "/z") || text_same(address, "/ping") ||
           text_same(address, "/accxyz");
}

static Suspect *find_suspect(Recognizer *recognizer, const Control *control) {
    uint32_t identity =
        hash_pair(hash_text(control->name),
                  (uint32_t)((int)control->kind << 16 | control->channel << 8 | control->number));
    for (int i = 0; i < recognizer->count && i < MOST_SUSPECTS; i++) {
        if (recognizer->suspects[i].identity == identity) {
            return &recognizer->suspects[i];
        }
    }
    Suspect *suspect = &recognizer->suspects[recognizer->count++ % MOST_SUSPECTS];
    *suspect = (Suspect){.identity = identity, .last = -1, .lowest = 127};
    return suspect;
}

static Encoder encoder_for(int right, int left) {
    for (int encoder = ENCODER_NONE + 1; encoder < ENCODER_COUNT; encoder++) {
        int forth = encoder_clicks(encoder, right);
        int back = -encoder_clicks(encoder, left);
        if (forth >= 1 && forth <= MOST_CLICKS && back >= 1 && back <= MOST_CLICKS) {
            return encoder;
        }
    }
    return ENCODER_NONE;
}

static bool see_value(Suspect *suspect, int value, bool may_be_encoder, Encoder *encoder) {
    bool is_repeat = value == suspect->last && may_be_encoder;
    bool is_button = suspect->last == 127 && value == 0;
    suspect->count++;
    suspect->last = value;
    suspect->lowest = value < suspect->lowest ? value : suspect->lowest;
    suspect->highest = value > suspect->highest ? value : suspect->highest;
    if (is_repeat && suspect->right) {
        *encoder = encoder_for(suspect->right, value);
        // Two of the encodings also show themselves when turned the wrong way first.
        Encoder reversed = encoder_for(value, suspect->right);
        *encoder = *encoder != ENCODER_NONE ? *encoder : reversed;
        return *encoder != ENCODER_NONE;
    }
    suspect->right = is_repeat ? value : suspect->right;
    return is_button || (!suspect->right && suspect->count >= LEAST_MESSAGES &&
                         suspect->highest - suspect->lowest >= LEAST_TRAVEL);
}

bool recognizer_see(Recognizer *recognizer, const Control *control, Encoder *encoder) {
    *encoder = ENCODER_NONE;
    switch (control->kind) {
    case CONTROL_KEY:
        return false;
    case CONTROL_OSC:
        return !is_chatter(control->name);
    case CONTROL_NOTE:
    case CONTROL_PROGRAM:
        return control->position[0] > 0;
    default:
        return see_value(find_suspect(recognizer, control), control_byte(control),
                         control->kind == CONTROL_CC, encoder);
    }
}
