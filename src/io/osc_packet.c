#include "io/osc_packet.h"

#include <SDL_endian.h>
#include <float.h>
#include <lo/lo.h>
#include <math.h>
#include <string.h>

enum { BUNDLE_HEADER_BYTES = 16, SIZE_BYTES = 4 };

typedef struct {
    MessageReceiver receive;
    void *context;
    Reason *reason;
    double seconds_ahead;
} Decoder;

static void add_number(Message *message, double number) {
    if (message->number_count < PARAM_MOST_PARTS) {
        // A double too large for a float is to be clamped, not taken for infinity.
        message->numbers[message->number_count] =
            (float)(isfinite(number) ? fmax(-FLT_MAX, fmin(number, FLT_MAX)) : number);
    }
    message->number_count++;
}

// Copied out, since OSC aligns even its 8-byte arguments to only 4.
static double read_number(char type, const void *argument) {
    lo_arg aligned;
    memcpy(&aligned, argument, type == LO_INT64 || type == LO_DOUBLE ? 8 : 4);
    return (double)lo_hires_val((lo_type)type, &aligned);
}

static bool add_argument(Message *message, char text[PARAM_TEXT_SIZE], char type,
                         const void *argument, Reason *reason) {
    if (type == LO_TRUE || type == LO_FALSE) {
        add_number(message, type == LO_TRUE);
    } else if (lo_is_numerical_type((lo_type)type)) {
        add_number(message, read_number(type, argument));
    } else if (lo_is_string_type((lo_type)type)) {
        size_t used = strlen(text);
        return text_put(text + used, PARAM_TEXT_SIZE - used, "%s%s", used ? " " : "",
                        (const char *)argument) ||
               refuse(reason, "%s: text is over the limit of %d bytes", message->address,
                      PARAM_TEXT_SIZE - 1);
    } else if (type != LO_INFINITUM && type != LO_NIL) { // an impulse and nil carry no value
        return refuse(reason, "%s: the OSC type '%c' is no number or text", message->address, type);
    }
    return true;
}

static bool read_message(Message *message, char text[PARAM_TEXT_SIZE], const char *address,
                         lo_message decoded, Reason *reason) {
    if (!text_put(message->address, sizeof message->address, "%s", address)) {
        return refuse(reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    }
    const char *types = lo_message_get_types(decoded);
    lo_arg **arguments = lo_message_get_argv(decoded);
    for (int i = 0; types[i]; i++) {
        if (!add_argument(message, text, types[i], arguments[i], reason)) {
            return false;
        }
    }
    message->text = text[0] ? text : NULL;
    return !message->text || message->number_count == 0 ||
           refuse(reason, "%s: was sent both text and numbers", address);
}

static bool decode_message(const Decoder *decoder, char *bytes, size_t size) {
    lo_message decoded =
        size > 0 && bytes[0] == '/' ? lo_message_deserialise(bytes, size, NULL) : NULL;
    if (!decoded) {
        return refuse(decoder->reason, "a malformed OSC message");
    }
    Message message = {.is_remote = true};
    char text[PARAM_TEXT_SIZE];
    text[0] = '\0';
    bool ok = read_message(&message, text, bytes, decoded, decoder->reason);
    lo_message_free(decoded);
    if (ok) {
        decoder->receive(decoder->context, &message, decoder->seconds_ahead);
    }
    return ok;
}

static double seconds_until_stamp(const char *bundle) {
    uint32_t words[2];
    memcpy(words, bundle + 8, sizeof words);
    lo_timetag now;
    lo_timetag_now(&now);
    return lo_timetag_diff((lo_timetag){SDL_SwapBE32(words[0]), SDL_SwapBE32(words[1])}, now);
}

static bool decode(const Decoder *decoder, char *bytes, size_t size, int depth) {
    if (size < BUNDLE_HEADER_BYTES || memcmp(bytes, "#bundle", 8) != 0) {
        return decode_message(decoder, bytes, size);
    }
    if (depth == OSC_MOST_BUNDLE_DEPTH) {
        return refuse(decoder->reason, "bundles nested over the limit of %d",
                      OSC_MOST_BUNDLE_DEPTH);
    }
    Decoder inner = *decoder;
    inner.seconds_ahead = fmax(decoder->seconds_ahead, seconds_until_stamp(bytes));
    bool ok = true;
    for (size_t at = BUNDLE_HEADER_BYTES; at < size;) {
        uint32_t length = 0;
        if (size - at >= SIZE_BYTES) {
            memcpy(&length, bytes + at, SIZE_BYTES);
            length = SDL_SwapBE32(length);
            at += SIZE_BYTES;
        }
        if (length == 0 || length % 4 != 0 || length > size - at) {
            return refuse(decoder->reason, "a malformed OSC bundle");
        }
        ok = decode(&inner, bytes + at, length, depth + 1) && ok;
        at += length;
    }
    return ok;
}

bool osc_decode(const void *packet, size_t size, MessageReceiver receive, void *context,
                Reason *reason) {
    // liblo can look a little past a truncated argument before it refuses it.
    enum { PADDING = 16 };
    char *padded = memcpy(memory_zeroed(size + PADDING, 1), packet, size);
    bool ok = decode(&(Decoder){receive, context, reason, 0}, padded, size, 0);
    free(padded);
    return ok;
}

size_t osc_encode(const Answer *answer, char packet[OSC_ANSWER_SIZE]) {
    lo_message message = memory_checked(lo_message_new());
    for (int i = 0; i < answer->number_count; i++) {
        if (answer->is_whole) {
            lo_message_add_int32(message, (int32_t)answer->numbers[i]);
        } else {
            lo_message_add_float(message, answer->numbers[i]);
        }
    }
    if (answer->number_count == 0) {
        lo_message_add_string(message, answer->text);
    }
    size_t size = 0;
    lo_message_serialise(message, answer->address, packet, &size);
    lo_message_free(message);
    return size;
}
