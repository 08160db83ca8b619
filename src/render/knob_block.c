#include "render/knob_block.h"

#include <assert.h>
#include <ctype.h>

#include "param/value_text.h"

// Every member takes one 16-byte slot, which spares us std140's packing rules.
typedef union {
    GLfloat floats[4];
    GLint whole;
} Slot;

bool class_has_knob_block(const NodeClass *class) {
    return class->own_files.count == 0 && class->spec.params.count > 0;
}

static bool is_whole(const Param *param) {
    return !param_is_continuous(param) && param->type != PARAM_TRIGGER;
}

const char *knob_block_type(const Param *param) {
    const char *scalar = param->type == PARAM_BOOL ? "bool" : is_whole(param) ? "int" : "float";
    return (const char *[]){scalar, "vec2", "vec3", "vec4"}[param_part_count(param) - 1];
}

static void declare_member(TextBuilder *text, const Param *param) {
    int parts = param_part_count(param);
    text_append(text, "    %s %s;", knob_block_type(param), param->name);
    for (int i = parts; i < 4; i++) {
        text_append(text, " float %s_pad%d;", param->name, i);
    }
    text_append(text, "\n");
}

static void declare_choices(TextBuilder *text, const Param *param) {
    for (int i = 0; param->type == PARAM_CHOICE && param->choices[i].name; i++) {
        char name[128];
        text_put(name, sizeof name, "%s_%s", param->name, param->choices[i].name);
        for (char *letter = name; *letter; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        text_append(text, "const int %s = %d;\n", name, i);
    }
}

char *knob_block_declare(ParamTable table) {
    TextBuilder text = {0};
    text_append(&text, "layout(std140, binding = 0) uniform Knobs {\n");
    for (int i = 0; i < table.count; i++) {
        declare_member(&text, &table.rows[i]);
    }
    text_append(&text, "} knob;\n#define USED(row) true\n");
    for (int i = 0; i < table.count; i++) {
        declare_choices(&text, &table.rows[i]);
    }
    return text.chars;
}

GLuint knob_block_create(Scope *scope, ParamTable table) {
    assert(table.count <= MOST_KNOB_ROWS);
    return scope_buffer(scope, (size_t)table.count * sizeof(Slot), NULL);
}

void knob_block_send(GLuint buffer, ParamTable table, const ParamValue *values) {
    Slot slots[MOST_KNOB_ROWS];
    for (int i = 0; i < table.count; i++) {
        const Param *param = &table.rows[i];
        slots[i] = (Slot){0};
        for (int part = 0; part < param_part_count(param); part++) {
            float number = values[i].part[part];
            bool is_light = param->type == PARAM_COLOR || (param->type == PARAM_RGBA && part < 3);
            slots[i].floats[part] = is_light ? color_to_linear(number) : number;
        }
        if (is_whole(param)) {
            slots[i].whole = (GLint)values[i].part[0];
        }
    }
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    // Fresh storage each time, so that the driver need not wait for passes that read the old.
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)((size_t)table.count * sizeof(Slot)), slots,
                 GL_STREAM_DRAW);
}
