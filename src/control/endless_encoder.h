// Endless encoders, which send how far they turned in one of four ways.
#pragma once

#include "param/param.h"

typedef enum {
    ENCODER_NONE,
    ENCODER_TWOS_COMPLEMENT, // +1 is 1 and -1 is 127
    ENCODER_OFFSET,          // 65 and 63
    ENCODER_SIGN_MINUS,      // 1 and 65
    ENCODER_SIGN_PLUS,       // 65 and 1
    ENCODER_COUNT,
} Encoder;

extern const ParamChoice ENCODER_CHOICES[];

// Clicks to the right for a CC's value; negative to the left.
int encoder_clicks(Encoder encoder, int value);
