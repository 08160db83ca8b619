#include "control/endless_encoder.h"

const ParamChoice ENCODER_CHOICES[] = {
    {.name = "no"},         {.name = "twos_complement"}, {.name = "offset"},
    {.name = "sign_minus"}, {.name = "sign_plus"},       {0},
};

int encoder_clicks(Encoder encoder, int value) {
    bool is_high = value >= 64;
    switch (encoder) {
    case ENCODER_TWOS_COMPLEMENT:
        return is_high ? value - 128 : value;
    case ENCODER_OFFSET:
        return value - 64;
    case ENCODER_SIGN_MINUS:
        return is_high ? 64 - value : value;
    case ENCODER_SIGN_PLUS:
        return is_high ? value - 64 : -value;
    default:
        return 0;
    }
}
