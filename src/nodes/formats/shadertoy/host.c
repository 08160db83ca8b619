#include "nodes/formats/shadertoy/host.h"

#include "base/maths.h"
#include "nodes/formats/playback.h"
#include "nodes/formats/shadertoy/devices.h"
#include "nodes/formats/shadertoy/knobs.h"

static const float SAMPLE_RATE = 44100;
static const GLenum GL_TARGETS[] = {[SHAPE_FLAT] = GL_TEXTURE_2D,
                                    [SHAPE_CUBE] = GL_TEXTURE_CUBE_MAP,
                                    [SHAPE_VOLUME] = GL_TEXTURE_3D};

// A texture of any shape, as a channel reads it.
typedef struct {
    GLuint id;
    Extent extent;
} Source;

// A pass draws into one copy while it may read the other.
typedef struct {
    Texture copies[2][CUBE_FACES];
    int faces; // 0 if nothing draws or reads it
    int newest;
    bool is_mipmapped;
} Target;

typedef struct {
    const Toy *toy;
    Scope *scope;
    Playback playback;
    Devices devices;
    Target targets[TARGET_IMAGE];
    Texture image;
    Source pictures[TOY_TARGETS * TOY_CHANNELS];
    Texture wired[TOY_TARGETS][TOY_CHANNELS]; // other layers' pictures, as the shader wants them
    Texture sound;
    Texture keys;
} Host;

static Texture flat_texture(Scope *scope, GLenum format, Size size, bool is_mipmapped) {
    return (is_mipmapped ? scope_mipmapped_texture : scope_texture)(scope, format, size);
}

static void init_channel(Host *host, const ToyChannel *channel) {
    if (channel->kind == CHANNEL_TARGET) {
        host->targets[channel->index].faces = 1;
        host->targets[channel->index].is_mipmapped |= channel->filter == GL_LINEAR_MIPMAP_LINEAR;
    } else if (channel->kind == CHANNEL_SOUND && !host->sound.id) {
        host->sound = scope_upload_texture(host->scope, GL_R8, (Size){MUSIC_SAMPLES, 2});
    } else if (channel->kind == CHANNEL_KEYS && !host->keys.id) {
        host->keys = scope_upload_texture(host->scope, GL_R8, (Size){KEY_CODES, KEY_ROWS});
    } else if (channel->kind == CHANNEL_PICTURE && !host->pictures[channel->index].id) {
        const ToyPicture *picture = &host->toy->pictures[channel->index];
        ToyShape shape = picture->stand_in->shape;
        Extent extent = shape_extent(shape, &picture->bitmap);
        GLuint id = scope_filled_texture(host->scope, GL_TARGETS[shape],
                                         picture->is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, extent,
                                         picture->bitmap.pixels);
        host->pictures[channel->index] = (Source){id, extent};
    }
}

static void init(Node *node) {
    Host *host = node->state;
    const Toy *toy = host->toy = (const Toy *)node->class;
    host->scope = &node->scope;
    for (int i = 0; i < toy->pass_count * TOY_CHANNELS; i++) {
        init_channel(host, &toy->passes[i / TOY_CHANNELS].channels[i % TOY_CHANNELS]);
    }
    for (int i = 0; i < TARGET_IMAGE; i++) {
        Target *target = &host->targets[i];
        for (int copy = 0; copy < 2 && target->faces > 0; copy++) {
            if (i == TARGET_CUBE) {
                target->faces = CUBE_FACES;
                scope_cube(host->scope, GL_RGBA16F, TOY_CUBE_SIDE, target->copies[copy]);
            } else {
                target->copies[copy][0] =
                    flat_texture(host->scope, GL_RGBA32F, node->canvas.size, target->is_mipmapped);
            }
        }
    }
    host->image = scope_texture(host->scope, GL_RGBA16F, node->canvas.size);
    wash_init(&host->playback.wash, node);
}

static void update_mipmaps(const Target *target) {
    if (target->is_mipmapped) {
        mipmaps_update(target->faces == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP,
                       target->copies[target->newest][0].id);
    }
}

// Shaders keep their state in particular texels, so buffers do not survive a change of size.
static void start(Node *node, const void *earlier_state) {
    Host *host = node->state;
    const Host *earlier = earlier_state;
    bool keeps_buffers = earlier && earlier->toy == host->toy &&
                         !host->targets[TARGET_CUBE].faces &&
                         size_equal(earlier->image.size, host->image.size);
    playback_start(&host->playback, node, earlier ? &earlier->playback : NULL,
                   keeps_buffers || (earlier && !node->class->remembers_frames));
    host->devices = earlier ? earlier->devices : host->devices;
    for (int i = 0; keeps_buffers && i < TOY_BUFFERS; i++) {
        const Target *kept = &earlier->targets[i];
        if (kept->faces > 0) {
            texture_copy(kept->copies[kept->newest], host->targets[i].copies[0]);
            update_mipmaps(&host->targets[i]);
        }
    }
}

static void follow(Node *node) {
    Host *host = node->state;
    if (node->class->spec.kind == NODE_GENERATOR || node->is_lowest) {
        wash_follow(&host->playback.wash, node);
    }
    playback_follow(&host->playback, node);
    devices_follow(&host->devices, node);
    if (row_number(node->values, host->toy->reseed_row, 0) > 0) {
        host->playback.clock = (ShaderClock){0};
    }
}

static void step(Node *node) {
    Host *host = node->state;
    shader_clock_step(&host->playback.clock, node,
                      row_number(node->values, host->toy->time_scale_row, 1));
}

static void clear_targets(const Host *host) {
    for (const Target *target = host->targets; target < host->targets + TARGET_IMAGE; target++) {
        for (int i = 0; i < 2 * target->faces; i++) {
            texture_clear(&target->copies[i % 2][i / 2]);
        }
        update_mipmaps(target);
    }
}

static Source source_of(const Texture *texture) {
    return (Source){texture->id, {texture->size.width, texture->size.height, 1}};
}

// NULL unless a layer, or the effect's own picture, takes the channel's place.
static const Texture *layer_for(const Node *node, const NodeFrame *frame,
                                const ToyChannel *channel) {
    if (channel->row != NO_ROW && node->inputs[channel->row].texture.id) {
        return &node->inputs[channel->row].texture;
    }
    return channel->is_for_effect && !node->is_lowest ? frame->input : NULL;
}

// It may run a pass of its own. `wired` is the channel's place for a layer's picture.
static Source find_source(const Node *node, const NodeFrame *frame, const ToyChannel *channel,
                          Texture *wired) {
    Host *host = node->state;
    const Texture *layer = layer_for(node, frame, channel);
    bool is_mipmapped = channel->filter == GL_LINEAR_MIPMAP_LINEAR;
    if (layer && !wired->id) {
        *wired = flat_texture(host->scope, GL_RGBA16F, node->canvas.size, is_mipmapped);
    }
    if (layer && !host->scope->failed) {
        bool is_flipped = channel->kind == CHANNEL_PICTURE && !channel->is_upright;
        picture_to_srgb(node, layer, (SrgbLayout){.is_on_black = true, is_flipped}, wired);
        if (is_mipmapped) {
            texture_update_mipmaps(wired);
        }
        return source_of(wired);
    }
    switch (channel->kind) {
    case CHANNEL_TARGET:
        return source_of(
            host->targets[channel->index].copies[host->targets[channel->index].newest]);
    case CHANNEL_PICTURE:
        return host->pictures[channel->index];
    case CHANNEL_SOUND:
        return source_of(&host->sound);
    case CHANNEL_KEYS:
        return source_of(&host->keys);
    default:
        return (Source){0};
    }
}

static Pass begin_pass(const Node *node, const NodeFrame *frame, int index, float seconds) {
    Host *host = node->state;
    const ToyChannel *channels = host->toy->passes[index].channels;
    Source sources[TOY_CHANNELS];
    for (int i = 0; i < TOY_CHANNELS; i++) {
        sources[i] = find_source(node, frame, &channels[i], &host->wired[index][i]);
    }
    Pass pass = pass_begin(node_program(node, &host->toy->programs[index]));
    float sizes[TOY_CHANNELS][3];
    float times[TOY_CHANNELS];
    for (int i = 0; i < TOY_CHANNELS; i++) {
        GLenum target = GL_TARGETS[toy_channel_shape(host->toy, &channels[i])];
        if (sources[i].id) {
            bind_sampler_as(i, target, sources[i].id, channels[i].filter, channels[i].wrap);
        } else {
            bind_sampler_or_black(i, NULL);
        }
        sizes[i][0] = (float)sources[i].extent.x;
        sizes[i][1] = (float)sources[i].extent.y;
        sizes[i][2] = (float)sources[i].extent.z;
        times[i] = channels[i].kind == CHANNEL_SOUND || channels[i].is_for_effect ? seconds : 0;
    }
    pass_triples(pass, "iChannelResolution", sizes[0], TOY_CHANNELS);
    pass_numbers(pass, "iChannelTime", times, TOY_CHANNELS);
    return pass;
}

static void send_uniforms(const Node *node, Pass pass, ShaderTime time, Size size) {
    const Host *host = node->state;
    const float *date = node->signals->date;
    float mouse[4];
    devices_find_mouse(&host->devices, node->canvas.size, mouse);
    pass_floats(pass, "iResolution", (float[]){(float)size.width, (float)size.height, 1}, 3);
    pass_float(pass, "iTime", time.seconds);
    // Shaders divide by it, and on the site it is never 0.
    pass_float(pass, "iTimeDelta", fmaxf(time.delta, time.frame == 0 ? TICK_SECONDS : 1e-6f));
    pass_float(pass, "iFrameRate", time.delta > 0 ? node->speed / time.delta : TICKS_PER_SECOND);
    pass_int(pass, "iFrame", time.frame);
    pass_floats(pass, "iMouse", mouse, 4);
    pass_floats(pass, "iDate", (float[]){date[0], date[1] - 1, date[2], date[3]}, 4);
    pass_float(pass, "iSampleRate", SAMPLE_RATE);
    toy_send_knobs(host->toy, node->values, pass);
}

static void run_pass(const Node *node, const NodeFrame *frame, int index, ShaderTime time) {
    Host *host = node->state;
    int drawn = host->toy->passes[index].target;
    Target *target = drawn == TARGET_IMAGE ? NULL : &host->targets[drawn];
    if (target && target->faces == 0) { // nothing reads it
        return;
    }
    // Some buffers fill themselves while the time is near 0, which a cued scene's has passed.
    time.seconds = target && time.frame == 0 && node->class->remembers_frames ? 0 : time.seconds;
    const Texture *faces = target ? target->copies[!target->newest] : &host->image;
    Pass pass = begin_pass(node, frame, index, time.seconds);
    send_uniforms(node, pass, time, faces->size);
    playback_send_music(node, frame, pass);
    if (!target) {
        texture_clear(&host->image); // for what it discards
    }
    for (int face = 0; face < (target ? target->faces : 1); face++) {
        pass_int(pass, "myxo_face", face);
        cover(&faces[face]);
    }
    if (target) {
        target->newest = !target->newest;
        update_mipmaps(target);
    }
}

// A frozen shader still runs, so that it answers its knobs, but always from the same buffers.
static void run_shader(const Node *node, const NodeFrame *frame, int frames) {
    Host *host = node->state;
    const Toy *toy = host->toy;
    if (host->playback.clock.frames == 0) {
        clear_targets(host);
    }
    if (host->sound.id) {
        devices_write_sound(&host->devices, node->signals, &host->sound);
    }
    if (host->keys.id) {
        texture_write_channels(&host->keys, GL_RED, GL_UNSIGNED_BYTE, host->devices.keys);
    }
    // Feedback cannot run one frame's number twice.
    frames = node->class->remembers_frames && node->speed > 0 ? 1 : frames;
    ShaderTime time = shader_clock_advance(&host->playback.clock, node, frame, frames);
    bool is_trial = frames == 0 && node->class->remembers_frames;
    time.frame += is_trial;
    for (int i = 0; i < toy->pass_count; i++) {
        run_pass(node, frame, i, time);
    }
    for (int i = 0; is_trial && i < toy->pass_count - 1; i++) {
        host->targets[toy->passes[i].target].newest ^= 1;
    }
    devices_end_frame(&host->devices);
    result_to_light(node,
                    (ShaderResult){&host->image, false,
                                   row_number(node->values, toy->opaque_row, 1),
                                   row_number(node->values, toy->amount_row, 1), frame->input},
                    frame->output);
}

static void draw(const Node *node, const NodeFrame *frame) {
    Host *host = node->state;
    playback_draw(&host->playback, host->scope, node, frame, run_shader);
}

const NodeClass SHADERTOY_HOST = {
    .state_size = sizeof(Host),
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
