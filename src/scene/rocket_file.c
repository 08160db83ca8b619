#include "scene/rocket_file.h"

#include <expat.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "scene/address_pattern.h"

static const char HEADING[] = "<!-- Exported by myxo -->\n";
// The editor's own length of a new document.
enum { FEWEST_ROWS = 128 };

typedef struct {
    XML_Parser parser;
    Timeline *tracks;
    const char *path;
    Problems *problems;
    char address[ADDRESS_SIZE]; // of the track that is open; empty if it is not ours
} Reader;

// Expat 2.9 would have its 64-bit forms used, which older versions lack and a text of 1 MiB does
// not need.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static Position position_of(const Reader *reader) {
    return (Position){reader->path, (int)XML_GetCurrentLineNumber(reader->parser),
                      (int)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static const char *attribute(const char **attributes, const char *name) {
    while (*attributes && strcmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : "";
}

static bool read_key(Reader *reader, const char **attributes, Reason *reason) {
    RocketKey key = {0};
    double value = 0;
    if (!text_to_int(attribute(attributes, "row"), 0, INT_MAX, &key.row)) {
        return refuse(reason, "a key needs a row from 0");
    }
    if (!text_to_number(attribute(attributes, "value"), &value) || fabs(value) > FLT_MAX) {
        return refuse(reason, "a key needs a value such as 0.5, not '%s'",
                      attribute(attributes, "value"));
    }
    const char *curve = attribute(attributes, "interpolation");
    if (curve[0] && !text_to_int(curve, 0, ROCKET_CURVE_COUNT - 1, &key.curve)) {
        return refuse(reason, "an interpolation is from 0 to %d", ROCKET_CURVE_COUNT - 1);
    }
    key.value = (float)value;
    return rocket_set_key(reader->tracks, reader->address, key, reason);
}

static void open_element(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    Reason reason;
    bool ok = true;
    if (strcmp(name, "track") == 0) {
        const char *address = attribute(attributes, "name");
        ok = text_put(reader->address, ADDRESS_SIZE, "%s", address[0] == '/' ? address : "") ||
             refuse(&reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    } else if (strcmp(name, "key") == 0 && reader->address[0]) {
        ok = read_key(reader, attributes, &reason);
    }
    if (!ok) {
        problems_add(reader->problems, position_of(reader), "%s", reason.text);
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

void rocket_file_read(Timeline *tracks, const char *path, FileText text, Problems *problems) {
    Reader reader = {memory_checked(XML_ParserCreate(NULL)), tracks, path, .problems = problems};
    XML_SetUserData(reader.parser, &reader);
    XML_SetStartElementHandler(reader.parser, open_element);
    if (XML_Parse(reader.parser, text.bytes, (int)text.size, XML_TRUE) != XML_STATUS_OK &&
        XML_GetErrorCode(reader.parser) != XML_ERROR_ABORTED) {
        problems_add(problems, position_of(&reader), "is not a Rocket editor's file: %s",
                     XML_ErrorString(XML_GetErrorCode(reader.parser)));
    }
    XML_ParserFree(reader.parser);
}

static void write_track(TextBuilder *out, const Track *track) {
    text_append(out, "\t\t<track name=\"");
    for (const char *letter = track->address; *letter; letter++) {
        text_append(out, strchr("&<\"\t\r\n", *letter) ? "&#%d;" : "%c", *letter);
    }
    text_append(out, "\">\n");
    for (int i = 0; i < track->key_count; i++) {
        RocketKey key = rocket_key_at(track, i);
        char value[32];
        text_put_float(value, sizeof value, key.value);
        text_append(out, "\t\t\t<key row=\"%d\" value=\"%s\" interpolation=\"%d\"/>\n", key.row,
                    value, key.curve);
    }
    text_append(out, "\t\t</track>\n");
}

FileText rocket_file_write(const Timeline *tracks) {
    double rows = FEWEST_ROWS;
    for (int i = 0; i < tracks->count; i++) {
        rows = fmax(rows, tracks->tracks[i].keys[tracks->tracks[i].key_count - 1].beat + 1);
    }
    TextBuilder out = {0};
    text_append(&out, "%s<sync rows=\"%.0f\">\n\t<tracks>\n", HEADING, rows);
    for (int i = 0; i < tracks->count; i++) {
        write_track(&out, &tracks->tracks[i]);
    }
    text_append(&out, "\t</tracks>\n</sync>\n");
    return (FileText){out.chars, out.length};
}

bool rocket_file_is_ours(FileText text) {
    return text_starts_with(text.bytes, HEADING);
}
