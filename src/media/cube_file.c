#include "media/cube_file.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "os/error.h"
#include "os/file.h"

enum { LINE_SIZE = 256 };
typedef enum { NARROW, WIDE_LOW_FIRST, WIDE_HIGH_FIRST } Encoding;
static const float LARGEST_NUMBER = 1e37f, NARROWEST_RANGE = 1e-6f;
// Where video puts black, and how far white is from there.
static const float VIDEO_BLACK = 64.0f / 1023, VIDEO_SPAN = 876.0f / 1023;

typedef struct {
    FILE *stream;
    Position position;
    Problems *problems;
    char line[LINE_SIZE]; // without its indent and comment, and cut to fit
    CubeTable curves, lattice;
    CubeTable domain; // of whichever comes first
    int domain_line;  // 0 if none gives it
    bool takes_video_range, gives_video_range;
    Encoding encoding;
    bool follows_return;
} Reader;

static PRINTF_LIKE(2) bool complain(const Reader *reader, const char *format, ...) {
    Reason reason;
    va_list arguments;
    va_start(arguments, format);
    text_put_list(reason.text, sizeof reason.text, format, arguments);
    va_end(arguments);
    problems_add(reader->problems, reader->position, "%s", reason.text);
    return false;
}

// Only ASCII means anything here, so UTF-16 needs no converting.
static int read_unit(const Reader *reader) {
    int first = getc(reader->stream);
    if (reader->encoding == NARROW || first == EOF) {
        return first;
    }
    int second = getc(reader->stream);
    if (second == EOF) {
        return EOF;
    }
    return reader->encoding == WIDE_LOW_FIRST ? first | second << 8 : first << 8 | second;
}

// Gives the last letter that it read. Lines end in LF, CRLF or CR.
static int read_line(Reader *reader) {
    int length = 0;
    int letter = read_unit(reader);
    if (reader->follows_return && letter == '\n') {
        letter = read_unit(reader);
    }
    for (bool is_comment = false; letter != EOF && letter != '\n' && letter != '\r';
         letter = read_unit(reader)) {
        is_comment |= letter == '#';
        if (!is_comment && length < LINE_SIZE - 1 && (length > 0 || letter > ' ')) {
            reader->line[length++] = (char)(letter == '\t'                 ? ' '
                                            : letter < ' ' || letter > '~' ? '?'
                                                                           : letter);
        }
    }
    reader->follows_return = letter == '\r';
    reader->line[length] = '\0';
    reader->position.line += letter != EOF || length > 0;
    return letter;
}

// Skips those that say nothing. At the end of the file it is false, and the line is empty.
static bool next_line(Reader *reader) {
    while (read_line(reader) != EOF && !reader->line[0]) {
    }
    return reader->line[0];
}

static bool read_numbers(const char *text, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtof(text, &end);
        if (end == text || (*end && *end != ' ') || !(fabsf(numbers[i]) <= LARGEST_NUMBER)) {
            return false;
        }
        text = end;
    }
    return !text[strspn(text, " ")];
}

static bool read_size(const Reader *reader, const char *text, CubeTable *table, int most) {
    return text_to_int(text, 2, most, &table->size) ||
           complain(reader, "'%.40s': the size must be from 2 to %d", reader->line, most);
}

static bool read_range(const Reader *reader, const char *text, CubeTable *table) {
    float ends[2] = {0};
    if (!read_numbers(text, ends, 2) || ends[1] - ends[0] < NARROWEST_RANGE) {
        return complain(reader, "'%.60s' needs two numbers, the lower first", reader->line);
    }
    for (int i = 0; i < 3; i++) {
        table->low[i] = ends[0];
        table->high[i] = ends[1];
    }
    return true;
}

static bool read_domain(Reader *reader, const char *text, float end[3]) {
    reader->domain_line = reader->position.line;
    return read_numbers(text, end, 3) ||
           complain(reader, "'%.60s' needs three numbers", reader->line);
}

static bool read_keyword(Reader *reader) {
    char word[LINE_SIZE];
    size_t length = strcspn(reader->line, " \"");
    const char *rest = reader->line + length;
    text_put(word, sizeof word, "%.*s", (int)length, reader->line);
    if (text_same(word, "LUT_1D_SIZE")) {
        return read_size(reader, rest, &reader->curves, CUBE_LONGEST_CURVES);
    }
    if (text_same(word, "LUT_3D_SIZE")) {
        return read_size(reader, rest, &reader->lattice, CUBE_LONGEST_SIDE);
    }
    if (text_same(word, "LUT_1D_INPUT_RANGE")) {
        return read_range(reader, rest, &reader->curves);
    }
    if (text_same(word, "LUT_3D_INPUT_RANGE")) {
        return read_range(reader, rest, &reader->lattice);
    }
    if (text_same(word, "DOMAIN_MIN")) {
        return read_domain(reader, rest, reader->domain.low);
    }
    if (text_same(word, "DOMAIN_MAX")) {
        return read_domain(reader, rest, reader->domain.high);
    }
    if (text_same(word, "LUT_IN_VIDEO_RANGE")) {
        return reader->takes_video_range = true;
    }
    if (text_same(word, "LUT_OUT_VIDEO_RANGE")) {
        return reader->gives_video_range = true;
    }
    return text_same(word, "TITLE") || text_same(word, "BMD_TITLE") ||
           complain(reader, "'%.40s' is no keyword of a .cube file", word);
}

// Leaves the reader at the first row.
static bool read_header(Reader *reader) {
    while (next_line(reader) && !strchr("+-.0123456789", reader->line[0])) {
        if (!read_keyword(reader)) {
            return false;
        }
    }
    CubeTable *first = reader->curves.size ? &reader->curves : &reader->lattice;
    if (!first->size) {
        return complain(reader, "LUT_3D_SIZE or LUT_1D_SIZE must come before the table");
    }
    for (int i = 0; i < 3; i++) {
        if (reader->domain_line) {
            first->low[i] = reader->domain.low[i];
            first->high[i] = reader->domain.high[i];
        }
        if (first->high[i] - first->low[i] < NARROWEST_RANGE) {
            reader->position.line = reader->domain_line;
            return complain(reader, "DOMAIN_MIN must be below DOMAIN_MAX");
        }
        if (reader->takes_video_range) {
            first->low[i] = (first->low[i] - VIDEO_BLACK) / VIDEO_SPAN;
            first->high[i] = (first->high[i] - VIDEO_BLACK) / VIDEO_SPAN;
        }
    }
    return true;
}

static bool read_rows(Reader *reader, Cube *cube, int count) {
    int first_output = cube->lattice.size ? cube->curves.size : 0;
    for (int row = 0; row < count; row++, next_line(reader)) {
        if (!reader->line[0]) {
            return complain(reader, "the table ends after %d of its %d rows", row, count);
        }
        if (!read_numbers(reader->line, cube->rows[row], 3)) {
            return complain(reader, "'%.60s' is not three numbers, like 0.25 0.5 1.0",
                            reader->line);
        }
        for (int i = 0; reader->gives_video_range && row >= first_output && i < 3; i++) {
            cube->rows[row][i] = (cube->rows[row][i] - VIDEO_BLACK) / VIDEO_SPAN;
        }
    }
    return !reader->line[0] ||
           complain(reader, "the table goes on after the %d rows that its size asks for", count);
}

static Encoding read_byte_order_mark(FILE *stream) {
    char start[4] = "";
    start[fread(start, 1, sizeof start - 1, stream)] = '\0';
    Encoding encoding = text_starts_with(start, "\xFF\xFE")   ? WIDE_LOW_FIRST
                        : text_starts_with(start, "\xFE\xFF") ? WIDE_HIGH_FIRST
                                                              : NARROW;
    fseek(stream, encoding == NARROW ? (long)text_mark_length(start) : 2, SEEK_SET);
    return encoding;
}

Cube *cube_read(FILE *stream, const char *path, Problems *problems) {
    const CubeTable UNIT = {.high = {1, 1, 1}};
    Reader reader = {stream,         {path, 0, 1},    problems,
                     .curves = UNIT, .lattice = UNIT, .domain = UNIT};
    reader.encoding = read_byte_order_mark(stream);
    if (!read_header(&reader)) {
        return NULL;
    }
    int side = reader.lattice.size;
    int count = reader.curves.size + side * side * side;
    int pages = divide_up(count, CUBE_ROWS_A_PAGE);
    Cube *cube =
        memory_zeroed(1, sizeof *cube + (size_t)pages * CUBE_ROWS_A_PAGE * sizeof *cube->rows);
    *cube = (Cube){reader.curves, reader.lattice, pages};
    if (!read_rows(&reader, cube, count)) {
        free(cube);
        return NULL;
    }
    return cube;
}

Cube *cube_load(const char *path, Problems *problems) {
    FileKind kind = file_status(path).kind;
    bool may_open = kind == FILE_KIND_PLAIN || kind == FILE_KIND_MISSING; // a pipe would hang
    FILE *stream = may_open ? file_open(path, "rb") : NULL;
    if (!stream) {
        problems_add(problems, (Position){.path = path}, "cannot be opened: %s",
                     may_open ? error_text(errno) : "it is no plain file");
        return NULL;
    }
    Cube *cube = cube_read(stream, path, problems);
    fclose(stream);
    return cube;
}
