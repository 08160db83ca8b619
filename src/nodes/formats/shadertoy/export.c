#include "nodes/formats/shadertoy/export.h"

#include "base/json.h"
#include "nodes/formats/tokens.h"

enum { NO_TARGET = -1 };

// The API numbers what the export names.
static const struct {
    const char *tab;
    const char *id;
    int number;
    const char *preview;
} TARGETS[TOY_TARGETS] = {
    {"Buffer A", "4dXGR8", 257, "buffer00.png"}, {"Buffer B", "XsXGR8", 258, "buffer01.png"},
    {"Buffer C", "4sXGR8", 259, "buffer02.png"}, {"Buffer D", "XdfGR8", 260, "buffer03.png"},
    {"Cube A", "4dX3Rr", 41, "cubemap00.png"},   {.tab = "Image"},
};

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static const char *text_at_either(const json_t *object, const char *key, const char *other) {
    return text_at(object, json_object_get(object, key) ? key : other);
}

static bool is_set(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key)) || text_same(text_at(object, key), "true");
}

static const char *file_of(const json_t *input) {
    return path_name(text_at_either(input, "filepath", "src"));
}

// Of an input or an output.
static int target_of(const json_t *end) {
    double number = 0;
    if (!text_to_number(text_at(end, "id"), &number)) {
        number = json_number_value(json_object_get(end, "id"));
    }
    for (int i = 0; i < TARGET_IMAGE; i++) {
        if (number == TARGETS[i].number || strcmp(text_at(end, "id"), TARGETS[i].id) == 0 ||
            text_same(file_of(end), TARGETS[i].preview)) {
            return i;
        }
    }
    return NO_TARGET;
}

// The oldest shaders have no sampler, and were given what these defaults give.
static ToyChannel read_sampler(const json_t *sampler, bool is_still) {
    const char *filter = text_at(sampler, "filter");
    const char *wrap = text_at(sampler, "wrap");
    bool is_mipmapped = filter[0] ? text_same(filter, "mipmap") : is_still;
    return (ToyChannel){
        .filter = is_mipmapped                   ? GL_LINEAR_MIPMAP_LINEAR
                  : text_same(filter, "nearest") ? GL_NEAREST
                                                 : GL_LINEAR,
        .wrap = (wrap[0] ? text_same(wrap, "repeat") : is_still) ? GL_REPEAT : GL_CLAMP_TO_EDGE,
        .is_upright = sampler ? is_set(sampler, "vflip") : !is_still,
        .is_srgb = is_set(sampler, "srgb"),
    };
}

static bool read_input(Toy *toy, ToyPass *pass, const json_t *input, Reason *reason) {
    const char *type = text_at_either(input, "ctype", "type");
    double number = json_number_value(json_object_get(input, "channel"));
    if (!(number >= 0 && number < TOY_CHANNELS) ||
        pass->channels[(int)number].kind != CHANNEL_NONE) {
        return refuse(reason, "each input needs a channel of its own, from 0 to 3");
    }
    ToyChannel *channel = &pass->channels[(int)number];
    bool is_still = word_is_among(type, " texture cubemap volume ");
    *channel = read_sampler(json_object_get(input, "sampler"), is_still);
    int target = target_of(input);
    if (target != NO_TARGET && text_same(type, target == TARGET_CUBE ? "cubemap" : "buffer")) {
        channel->kind = CHANNEL_TARGET;
        channel->index = target;
    } else if (is_still) {
        ToyShape shape = type[0] == 'c' ? SHAPE_CUBE : type[0] == 'v' ? SHAPE_VOLUME : SHAPE_FLAT;
        const char *file = toy_printable(toy, file_of(input));
        toy_show_picture(toy, channel, file, stand_in_for(file, shape));
    } else if (word_is_among(type, " video webcam ")) {
        toy_show_picture(toy, channel, NULL, stand_in_named("london"));
        channel->is_for_effect = true;
    } else if (word_is_among(type, " music musicstream mic keyboard ")) {
        channel->kind = type[0] == 'k' ? CHANNEL_KEYS : CHANNEL_SOUND;
        channel->wrap = GL_CLAMP_TO_EDGE;
        channel->filter = channel->kind == CHANNEL_KEYS ? GL_NEAREST : channel->filter;
    } else {
        return refuse(reason, "iChannel%d reads a '%.40s' that myxo does not know", (int)number,
                      type);
    }
    return true;
}

static int target_of_pass(const json_t *json) {
    const char *type = text_at(json, "type");
    if (!text_same(type, "buffer")) {
        return text_same(type, "cubemap")             ? TARGET_CUBE
               : text_same(type, "image") || !type[0] ? TARGET_IMAGE
                                                      : NO_TARGET;
    }
    int target = target_of(json_array_get(json_object_get(json, "outputs"), 0));
    const char *name = text_at(json, "name");
    int letter = name[0] ? name[strlen(name) - 1] - 'A' : NO_TARGET;
    target = target == NO_TARGET ? letter : target;
    return target >= 0 && target < TOY_BUFFERS ? target : NO_TARGET;
}

static ToyPass read_tab(Toy *toy, const json_t *json, const char *name, int target) {
    return (ToyPass){target,
                     text_keep(&toy->texts, text_format("%s (%s)", toy->class.spec.path, name)),
                     .code = text_keep(&toy->texts, text_copy(text_at(json, "code")))};
}

// Buffers run in the file's order, then the cube map, then the image.
static ToyPass *make_room(Toy *toy, int target) {
    int place = toy->pass_count++;
    for (; place > 0 && toy->passes[place - 1].target >= TOY_BUFFERS &&
           toy->passes[place - 1].target > target;
         place--) {
        toy->passes[place] = toy->passes[place - 1];
    }
    return &toy->passes[place];
}

static void read_pass(Toy *toy, const json_t *json, Problems *problems) {
    Position whole = {.path = toy->class.spec.path};
    int target = target_of_pass(json);
    if (target == NO_TARGET) {
        problems_add(problems, whole,
                     "its tab '%.40s' is of a type, '%.40s', that myxo does not know",
                     text_at(json, "name"), text_at(json, "type"));
        return;
    }
    for (int i = 0; i < toy->pass_count; i++) {
        if (toy->passes[i].target == target) {
            problems_add(problems, whole, "has two tabs for %s", TARGETS[target].tab);
            return;
        }
    }
    ToyPass *pass = make_room(toy, target);
    *pass = read_tab(toy, json, TARGETS[target].tab, target);
    const json_t *inputs = json_object_get(json, "inputs");
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        Reason reason;
        if (!read_input(toy, pass, json_array_get(inputs, i), &reason)) {
            problems_add(problems, (Position){.path = pass->tab}, "%s", reason.text);
        }
    }
}

static void read_credit(Toy *toy, const json_t *info) {
    const char *name = text_at(info, "name");
    const char *author = text_at(info, "username");
    char *credit = text_format("%s%s%s", name[0] ? name : toy->class.spec.name,
                               author[0] ? " by " : "", author);
    toy->class.spec.credit = toy_printable(toy, credit);
    free(credit);
}

static void read_shader(Toy *toy, const json_t *shader, Problems *problems) {
    const json_t *passes = json_object_get(shader, "renderpass");
    for (size_t i = 0; i < json_array_size(passes); i++) {
        const json_t *pass = json_array_get(passes, i);
        if (text_same(text_at(pass, "type"), "common")) {
            toy->common = read_tab(toy, pass, "Common", NO_TARGET);
        } else if (text_same(text_at(pass, "type"), "sound")) {
            text_append(&toy->remarks, "its Sound tab is not played\n");
        } else {
            read_pass(toy, pass, problems);
        }
    }
    if (toy->pass_count == 0 || toy->passes[toy->pass_count - 1].target != TARGET_IMAGE) {
        problems_add(problems, (Position){.path = toy->class.spec.path},
                     "holds no Shadertoy shader with an Image tab");
    }
    read_credit(toy, json_object_get(shader, "info"));
}

// An editor may have added a byte order mark, or saved a comment in an old encoding.
static json_t *parse(const char *path, const char *text, Problems *problems) {
    json_t *sound = json_of_text(text + text_mark_length(text));
    json_error_t error;
    json_t *root = json_loads(json_string_value(sound), JSON_DECODE_INT_AS_REAL, &error);
    if (!root) {
        problems_add(problems, (Position){path, error.line, error.column}, "is not valid JSON: %s",
                     error.text);
    }
    json_decref(sound);
    return root;
}

bool toy_is_export(const char *text) {
    const char *first_key = strchr(text, '"');
    return strstr(text, "\"renderpass\"") ||
           (first_key && text_starts_with(first_key, "\"Error\""));
}

bool toy_read_export(Toy *toy, const char *text, Problems *problems) {
    json_t *root = parse(toy->class.spec.path, text, problems);
    const json_t *list = json_is_array(root) ? root : json_object_get(root, "shaders");
    const json_t *first = list ? json_array_get(list, 0) : root;
    const json_t *wrapped = json_object_get(first, "Shader");
    if (json_array_size(list) > 1) {
        text_append(&toy->remarks, "it holds %zu shaders, of which the first is played\n",
                    json_array_size(list));
    }
    if (json_object_get(root, "Error")) {
        problems_add(problems, (Position){.path = toy->class.spec.path},
                     "holds the error that Shadertoy's API gave in place of a shader, '%.80s'; "
                     "export the shader from the site, or paste its code into a .glsl file",
                     toy_printable(toy, text_at(root, "Error")));
    } else if (root) {
        read_shader(toy, wrapped ? wrapped : first, problems);
    }
    json_decref(root);
    return problems->count == 0;
}
