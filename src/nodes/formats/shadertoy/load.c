// From a Shadertoy file to a node class, with a program for each of its passes.
#include "base/file_type.h"
#include "nodes/formats/playback.h"
#include "nodes/formats/shadertoy/devices.h"
#include "nodes/formats/shadertoy/directions.h"
#include "nodes/formats/shadertoy/export.h"
#include "nodes/formats/shadertoy/host.h"
#include "nodes/formats/shadertoy/knobs.h"
#include "nodes/formats/shadertoy/pasted.h"
#include "nodes/formats/shadertoy/pictures.h"
#include "nodes/formats/shadertoy/preprocess.h"
#include "nodes/formats/shadertoy/translate.h"

// Before the names of a pass's files and parameters.
static const char *const PREFIXES[TOY_TARGETS] = {"a_", "b_", "c_", "d_", "cube_", ""};

static bool is_shader(const char *path) {
    return path_has_ending(path, ".glsl .frag .json ");
}

static bool holds_shader(const char *path, const char *text) {
    return text_ends_with(path, ".json")
               ? toy_is_export(text)
               : strstr(text, "mainImage") && !text_find(text, "\"INPUTS\"");
}

// For one that no file of the user's could take the place of.
static void remark_on_stand_in(Toy *toy, const ToyChannel *channel, int number) {
    text_append(&toy->remarks, "iChannel%d shows %sthe stand-in %s", number,
                channel->is_for_effect ? "the picture before or below it, or with none " : "",
                toy->pictures[channel->index].stand_in->name);
    if (channel->is_guessed) {
        text_append(&toy->remarks, "; a comment such as // @channel%d %s chooses", number,
                    toy_channel_shape(toy, channel) == SHAPE_CUBE ? "forest" : "wood");
    }
    text_append(&toy->remarks, "\n");
}

// A channel that the code never names costs nothing, and gets no parameter.
static void settle_channels(Toy *toy, ToyPass *pass, Tokens code) {
    bool reads_sizes = tokens_mention(code, "iChannelResolution");
    for (int i = 0; i < TOY_CHANNELS; i++) {
        ToyChannel *channel = &pass->channels[i];
        char name[32];
        text_put(name, sizeof name, "iChannel%d", i);
        bool is_read = tokens_mention(code, name);
        if (channel->is_guessed && is_read_by_direction(code, name)) {
            channel->is_upright = channel->is_for_effect = false;
            toy_show_picture(toy, channel, NULL, stand_in_named("gallery"));
        }
        channel->kind = is_read || reads_sizes ? channel->kind : CHANNEL_NONE;
        channel->is_for_effect &= is_read;
        channel->row = NO_ROW;
        if (channel->is_for_effect || (channel->is_guessed && is_read)) {
            remark_on_stand_in(toy, channel, i);
        }
        if (is_read && toy_channel_shape(toy, channel) == SHAPE_FLAT) {
            text_put(name, sizeof name, "%schannel%d", PREFIXES[pass->target], i);
            channel->row = toy_add_row(toy, name,
                                       (Param){.type = PARAM_INPUT,
                                               "none",
                                               .help = "A layer to read in place of that channel"});
        }
        if (channel->kind == CHANNEL_NONE) {
            *channel =
                (ToyChannel){.filter = GL_LINEAR, GL_CLAMP_TO_EDGE, true, .row = channel->row};
        }
    }
}

// Takes the text, and gives the file's name.
static const char *add_file(Toy *toy, const ToyPass *pass, const char *part, const char *tab,
                            char *text) {
    char *name = text_format(OWN_FILE_PREFIX "%s%s", PREFIXES[pass->target], part);
    toy->files[toy->class.own_files.count++] =
        (ShaderFile){text_keep(&toy->texts, name), text_keep(&toy->texts, text_copy(tab)),
                     text_keep(&toy->texts, text)};
    return name;
}

static ProgramSpec write_program(Toy *toy, const ToyPass *pass, Tokens code) {
    static const char *const SAMPLERS[] = {
        [SHAPE_FLAT] = "sampler2D", [SHAPE_CUBE] = "samplerCube", [SHAPE_VOLUME] = "sampler3D"};
    TextBuilder text = {0};
    for (int i = 0; i < TOY_CHANNELS; i++) {
        text_append(&text, "layout(binding = %d) uniform %s iChannel%d;\n", i,
                    SAMPLERS[toy_channel_shape(toy, &pass->channels[i])], i);
    }
    toy_declare_knobs(toy, &text);
    text_append(&text, "#include \"shadertoy/host.glsl\"\n");
    const ToyPass *tabs[] = {&toy->common, pass};
    for (int i = !toy->common.tab; i < 2; i++) {
        text_append(&text, "#include \"%s\"\n",
                    add_file(toy, pass, i ? "tab" : "common", tabs[i]->tab,
                             tokens_write(code, tabs[i]->tab)));
    }
    return (ProgramSpec){.fragment = add_file(toy, pass, "pass.frag", pass->tab, text.chars),
                         .defines = {pass->target == TARGET_CUBE    ? "MYXO_CUBE"
                                     : pass->target == TARGET_IMAGE ? "MYXO_IMAGE"
                                                                    : NULL}};
}

static void write_programs(Toy *toy, Problems *problems) {
    Tokens tabs[1 + TOY_TARGETS] = {0};
    TextList texts = {0};
    for (int i = !toy->common.tab; i <= toy->pass_count; i++) {
        const ToyPass *pass = i ? &toy->passes[i - 1] : &toy->common;
        tabs[i] = tokens_read(pass->code, pass->tab, &texts);
        toy_read_knobs(toy, tabs[i], problems);
    }
    for (int i = 0; i < toy->pass_count && problems->count == 0; i++) {
        ToyPass *pass = &toy->passes[i];
        Tokens code = preprocess(tabs[0], tabs[1 + i], &texts, problems);
        const char *entry = pass->target == TARGET_CUBE ? "mainCubemap" : "mainImage";
        if (problems->count == 0 && translate(code, entry, pass->tab, &texts, problems)) {
            settle_channels(toy, pass, code);
            toy->class.remembers_by_time |= tokens_mention(code, "iTimeDelta");
            // What a buffer discards stays from an earlier frame.
            toy->class.remembers_frames |=
                pass->target != TARGET_IMAGE && tokens_mention(code, "discard");
            toy->programs[i] = write_program(toy, pass, code);
        }
        free(code.items);
    }
    for (int i = 0; i < ARRAY_LENGTH(tabs); i++) {
        free(tabs[i].items);
    }
    text_list_free(&texts);
}

// True if the target is drawn by that pass or a later one, so that it reads the frame before.
static bool is_drawn_from(const Toy *toy, int pass, int target) {
    while (pass < toy->pass_count && toy->passes[pass].target != target) {
        pass++;
    }
    return pass < toy->pass_count;
}

static void describe_class(Toy *toy) {
    NodeClass *class = &toy->class;
    bool reads_keys = false;
    for (int i = 0; i < toy->pass_count * TOY_CHANNELS; i++) {
        const ToyChannel *channel = &toy->passes[i / TOY_CHANNELS].channels[i % TOY_CHANNELS];
        class->spec.stands_alone |= channel->is_for_effect;
        class->reads_waveform |= channel->kind == CHANNEL_SOUND;
        class->remembers_frames |=
            channel->kind == CHANNEL_TARGET && is_drawn_from(toy, i / TOY_CHANNELS, channel->index);
        reads_keys |= channel->kind == CHANNEL_KEYS;
    }
    class->spec.kind = class->spec.stands_alone ? NODE_EFFECT : NODE_GENERATOR;
    toy->time_scale_row = toy_add_row(toy, TIME_SCALE_ROW.name, TIME_SCALE_ROW);
    toy->amount_row =
        class->spec.stands_alone ? toy_add_row(toy, AMOUNT_ROW.name, AMOUNT_ROW) : NO_ROW;
    toy->opaque_row = toy_add_row(
        toy, "opaque",
        (Param){.type = PARAM_BOOL, "on", .help = "Ignores the alpha, as the site does"});
    toy->reseed_row = toy_add_row(
        toy, "reseed",
        (Param){.type = PARAM_TRIGGER, .help = "Starts again from time 0, with empty buffers"});
    toy->first_key_row = reads_keys ? toy_add_key_rows(toy) : NO_ROW;
    class->spec.params = (ParamTable){toy->rows, toy->row_count};
    class->spec.summary = class->spec.credit ? class->spec.credit : "A Shadertoy shader";
    const ProgramGroup groups[ARRAY_LENGTH(toy->groups)] = {
        {toy->programs, toy->pass_count}, ONE(TO_SRGB), ONE(FROM_SRGB), ONE(WASH_PROGRAM)};
    class->programs = memcpy(toy->groups, groups, sizeof groups);
}

static void retire(NodeClass *class) {
    toy_free_pictures((Toy *)class);
}

static void destroy(NodeClass *class) {
    Toy *toy = (Toy *)class;
    toy_free_pictures(toy);
    text_list_free(&toy->texts);
    free(toy->remarks.chars);
    free(toy->rows);
    free(toy);
}

static NodeClass *load(RecordedReads *reads, const char *path, const char *text,
                       Problems *problems) {
    Problems own = {0};
    char *read = text ? NULL : recorded_file_read(reads, path, &own).bytes;
    text = text ? text : read;
    Toy *toy = memory_zeroed(1, sizeof *toy);
    toy->class = SHADERTOY_HOST;
    toy->class.format = &SHADERTOY_FORMAT;
    toy->class.own_files.files = toy->files;
    toy->class.spec.path = text_keep(&toy->texts, text_copy(path));
    toy->class.spec.name = text_keep(&toy->texts, path_stem(path));
    toy->reads = reads;
    if (text &&
        (text_ends_with(path, ".json") ? toy_read_export : toy_read_pasted)(toy, text, &own)) {
        write_programs(toy, &own);
    }
    if (own.count == 0) {
        describe_class(toy);
    } else {
        destroy(&toy->class);
        toy = NULL;
    }
    problems_move(problems, &own);
    free(read);
    return (NodeClass *)toy;
}

static void prepare(NodeClass *class, TextBuilder *remarks, Problems *problems) {
    Toy *toy = (Toy *)class;
    if (class->spec.credit) {
        text_append(remarks, "%s\n", class->spec.credit);
    }
    text_append(remarks, "%s", toy->remarks.chars ? toy->remarks.chars : "");
    toy_load_pictures(toy, remarks, problems);
}

const ShaderFormat SHADERTOY_FORMAT = {
    .is_shader = is_shader,
    .holds_shader = holds_shader,
    .load = load,
    .prepare = prepare,
    .retire = retire,
    .destroy = destroy,
};
