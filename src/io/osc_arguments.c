#include "io/osc_arguments.h"

#include <float.h>
#include <inttypes.h>
#include <string.h>

// From here on, a float has too few digits to show a whole number.
static const double LONG_NUMBER = 1e7;

// Only the target knows whether it wants numbers or words, so each argument is kept as both.
typedef struct {
    const char *next;
    size_t left;
    Message *message;
    char *text;
    bool has_words;
    bool has_long_number;
    bool is_text_cut;
} Reader;

size_t osc_string_size(const char *bytes, size_t size) {
    size_t padded = (strnlen(bytes, size) + 4) / 4 * 4;
    return padded <= size ? padded : 0;
}

static void add_word(Reader *reader, const char *word) {
    if (word[0] || reader->has_words) {
        size_t used = strlen(reader->text);
        reader->is_text_cut |=
            !text_put(reader->text + used, PARAM_TEXT_SIZE - used, "%s%s", used ? " " : "", word);
    }
}

void osc_add_number(Message *message, double number) {
    if (message->number_count < PARAM_MOST_PARTS) {
        // A double too large for a float is to be clamped, not taken for infinity.
        message->numbers[message->number_count] =
            (float)(isfinite(number) ? fmax(-FLT_MAX, fmin(number, FLT_MAX)) : number);
    }
    message->number_count++;
}

static void add_whole(Reader *reader, int64_t number) {
    char word[32];
    text_put(word, sizeof word, "%" PRId64, number);
    add_word(reader, word);
    osc_add_number(reader->message, (double)number);
    reader->has_long_number |= fabs((double)number) >= LONG_NUMBER;
}

// Pure Data sends whole numbers as floats too.
static void add_real(Reader *reader, double number, int digits) {
    if (number == floor(number) && fabs(number) < 1e15) {
        add_whole(reader, (int64_t)number);
        return;
    }
    char word[32];
    text_put(word, sizeof word, "%.*g", digits, number);
    add_word(reader, word);
    osc_add_number(reader->message, number);
}

static void add_color(Reader *reader, uint32_t rgba) {
    char word[sizeof "#rrggbb"];
    text_put(word, sizeof word, "#%06" PRIx32, rgba >> 8);
    add_word(reader, word);
    for (int shift = 24; shift >= 0; shift -= 8) {
        osc_add_number(reader->message, (rgba >> shift & 255) / 255.0);
    }
}

static void add_string(Reader *reader, const char *string) {
    add_word(reader, string);
    reader->has_words |= string[0] != '\0';
}

static void add_sized(Reader *reader, char type, const char *bytes, size_t size) {
    union {
        uint64_t bits;
        double real;
    } wide = {0};
    for (size_t i = 0; i < size; i++) {
        wide.bits = wide.bits << 8 | (uint8_t)bytes[i];
    }
    union {
        uint32_t bits;
        float real;
    } narrow = {(uint32_t)wide.bits};
    switch (type) {
    case 'i':
        add_whole(reader, (int32_t)narrow.bits);
        break;
    case 'h':
        add_whole(reader, (int64_t)wide.bits);
        break;
    case 'f':
        add_real(reader, narrow.real, FLT_DIG + 1);
        break;
    case 'd':
        add_real(reader, wide.real, DBL_DIG);
        break;
    case 'r':
        add_color(reader, narrow.bits);
        break;
    default:
        add_string(reader, (char[]){bytes[3], '\0'});
    }
}

static bool refuse_malformed(const Reader *reader, Reason *reason) {
    return refuse(reason, "a malformed OSC message to %s: its arguments do not match its type tags",
                  reader->message->address);
}

static bool read_argument(Reader *reader, char type, Reason *reason) {
    if (strchr("IN[]", type)) { // an impulse and nil have no value, and an array is only its items
        return true;
    }
    if (type == 'T' || type == 'F') {
        add_word(reader, type == 'T' ? "true" : "false");
        osc_add_number(reader->message, type == 'T');
        return true;
    }
    if (!strchr("ifrchdsS", type)) {
        return refuse(reason, "%s: the OSC type '%c' is no number, colour or text",
                      reader->message->address, type);
    }
    bool is_string = type == 's' || type == 'S';
    size_t size = is_string            ? osc_string_size(reader->next, reader->left)
                  : strchr("hd", type) ? 8
                                       : 4;
    if (size == 0 || size > reader->left) {
        return refuse_malformed(reader, reason);
    }
    if (is_string) {
        add_string(reader, reader->next);
    } else {
        add_sized(reader, type, reader->next, size);
    }
    reader->next += size;
    reader->left -= size;
    return true;
}

bool osc_read_arguments(const char *bytes, size_t size, Message *message,
                        char text[PARAM_TEXT_SIZE], Reason *reason) {
    text[0] = '\0';
    if (size == 0) { // OSC 1.0 lets a sender leave the type tags out
        return true;
    }
    if (bytes[0] != ',') {
        return refuse(reason, "%s: its arguments have no type tags; turn those on in the sender",
                      message->address);
    }
    size_t tags_size = osc_string_size(bytes, size);
    Reader reader = {bytes + tags_size, size - tags_size, message, .text = text};
    for (const char *type = bytes + 1; tags_size > 0 && *type; type++) {
        if (!read_argument(&reader, *type, reason)) {
            return false;
        }
    }
    if (reader.left > 0) {
        return refuse_malformed(&reader, reason);
    }
    if (reader.has_words || reader.has_long_number || message->number_count > 1) {
        message->text = text;
    }
    if (reader.has_words) {
        message->number_count = 0;
    }
    return !reader.is_text_cut || refuse(reason, "%s: text is over the limit of %d bytes",
                                         message->address, PARAM_TEXT_SIZE - 1);
}
