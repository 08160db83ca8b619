#include "io/osc_packet.h"

#include <SDL_endian.h>
#include <lo/lo.h>
#include <math.h>
#include <string.h>

#include "io/osc_arguments.h"

enum { BUNDLE_HEADER_BYTES = 16, SIZE_BYTES = 4 };

typedef struct {
    MessageReceiver receive;
    void *context;
    Reason *reason;
    double seconds_ahead;
} Decoder;

static bool decode_message(const Decoder *decoder, const char *bytes, size_t size) {
    Reason *reason = decoder->reason;
    if (size > 0 && !memchr(bytes, '\0', size)) {
        return refuse(reason, "plain text, not OSC; choose OSC in the sender");
    }
    size_t address_size = osc_string_size(bytes, size);
    if (address_size == 0 || bytes[0] != '/') {
        return refuse(reason,
                      "a malformed OSC message; it must start with an address, such as /sync");
    }
    if (strcmp(bytes, "/_samplerate") == 0) { // TouchDesigner adds it to its bundles
        return true;
    }
    Message message = {.is_remote = true};
    if (!text_put(message.address, sizeof message.address, "%s", bytes)) {
        return refuse(reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    }
    char text[PARAM_TEXT_SIZE];
    if (!osc_read_arguments(bytes + address_size, size - address_size, &message, text, reason)) {
        return false;
    }
    decoder->receive(decoder->context, &message, decoder->seconds_ahead);
    return true;
}

static double seconds_until_stamp(const char *bundle) {
    uint32_t words[2];
    memcpy(words, bundle + 8, sizeof words);
    lo_timetag now;
    lo_timetag_now(&now);
    return lo_timetag_diff((lo_timetag){SDL_SwapBE32(words[0]), SDL_SwapBE32(words[1])}, now);
}

static bool decode(const Decoder *decoder, const char *bytes, size_t size, int depth) {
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
    return decode(&(Decoder){receive, context, reason, 0}, packet, size, 0);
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
