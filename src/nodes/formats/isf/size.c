#include "nodes/formats/isf/size.h"

#include <string.h>

#include "base/maths.h"

enum { LONGEST_EXPRESSION = 400 }; // which also bounds the recursion
static const char NAME_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

typedef struct {
    const char *next;
    const Isf *isf;
    Size frame;
    const ParamValue *values; // NULL while checking
    const char *fault;        // where the first one is
} Reader;

static const struct {
    const char *name;
    double (*of_one)(double);
    double (*of_two)(double, double);
} FUNCTIONS[] = {
    {"floor", floor, NULL}, {"ceil", ceil, NULL}, {"round", round, NULL},
    {"abs", fabs, NULL},    {"sqrt", sqrt, NULL}, {"min", NULL, fmin},
    {"max", NULL, fmax},    {"pow", NULL, pow},   {"mod", NULL, fmod},
};

static double read_sum(Reader *reader);

static double fail(Reader *reader) {
    reader->fault = reader->fault ? reader->fault : reader->next;
    return 1;
}

static bool take(Reader *reader, char sign) {
    reader->next += strspn(reader->next, " \t");
    bool is_there = !reader->fault && *reader->next == sign;
    reader->next += is_there;
    return is_there;
}

static bool take_name(Reader *reader, const char *name) {
    size_t length = strlen(name);
    bool is_there =
        strspn(reader->next, NAME_LETTERS) == length && strncmp(reader->next, name, length) == 0;
    reader->next += is_there ? length : 0;
    return is_there;
}

float isf_input_number(const IsfInput *input, const ParamValue *values) {
    float number = values[input->row].part[0];
    return input->values ? (float)input->values[(int)number] : number;
}

static double read_variable(Reader *reader) {
    if (take_name(reader, "WIDTH")) {
        return reader->frame.width;
    }
    if (take_name(reader, "HEIGHT")) {
        return reader->frame.height;
    }
    for (int i = 0; i < reader->isf->input_count; i++) {
        const IsfInput *input = &reader->isf->inputs[i];
        if (input->row != NO_ROW && take_name(reader, input->name)) {
            return reader->values ? isf_input_number(input, reader->values) : 1;
        }
    }
    return fail(reader);
}

static double read_after(Reader *reader, char sign) {
    return take(reader, sign) ? read_sum(reader) : fail(reader);
}

static double closed(Reader *reader, double value) {
    return take(reader, ')') ? value : fail(reader);
}

static double read_factor(Reader *reader) {
    if (take(reader, '-')) {
        return -read_factor(reader);
    }
    if (take(reader, '(')) {
        return closed(reader, read_sum(reader));
    }
    if (take(reader, '$')) {
        return read_variable(reader);
    }
    for (int i = 0; i < ARRAY_LENGTH(FUNCTIONS); i++) {
        if (take_name(reader, FUNCTIONS[i].name)) {
            double first = read_after(reader, '(');
            return closed(reader, FUNCTIONS[i].of_one
                                      ? FUNCTIONS[i].of_one(first)
                                      : FUNCTIONS[i].of_two(first, read_after(reader, ',')));
        }
    }
    char *end = NULL;
    double number = strtod(reader->next, &end);
    bool is_number = end != reader->next;
    reader->next = end;
    return is_number ? number : fail(reader);
}

static double read_product(Reader *reader) {
    double value = read_factor(reader);
    for (bool is_times; (is_times = take(reader, '*')) || take(reader, '/');) {
        double factor = read_factor(reader);
        value = is_times ? value * factor : value / factor;
    }
    return value;
}

static double read_sum(Reader *reader) {
    double value = read_product(reader);
    for (bool is_plus; (is_plus = take(reader, '+')) || take(reader, '-');) {
        value += (is_plus ? 1 : -1) * read_product(reader);
    }
    return value;
}

bool isf_check_size(const Isf *isf, const char *expression, Reason *reason) {
    if (strlen(expression) > LONGEST_EXPRESSION) {
        return refuse(reason, "is over the limit of %d letters", LONGEST_EXPRESSION);
    }
    Reader reader = {expression, isf, .frame = {1, 1}};
    read_sum(&reader);
    const char *fault = reader.fault ? reader.fault : reader.next;
    if (reader.fault && !*fault) {
        return refuse(reason, "ends too soon");
    }
    return !*fault || refuse(reason, "cannot be read from '%s' on", fault);
}

static int side_of(Reader reader, int usual) {
    return reader.next ? (int)clamp((float)read_sum(&reader), 1, ISF_LONGEST_SIDE) : usual;
}

Size isf_buffer_size(const Isf *isf, const IsfImage *buffer, Size frame, const ParamValue *values) {
    return (Size){side_of((Reader){buffer->width, isf, frame, values, NULL}, frame.width),
                  side_of((Reader){buffer->height, isf, frame, values, NULL}, frame.height)};
}
