#include "nodes/formats/isf/host.h"

#include "base/log.h"
#include "base/maths.h"
#include "nodes/formats/isf/pixel_effect.h"
#include "nodes/formats/isf/size.h"
#include "nodes/formats/playback.h"
#include "param/value_text.h"

static const ProgramSpec SHADER = {.vertex = "isf/host.vert", .fragment = "isf/host.frag"};

static const ProgramGroup *const FILTER_PROGRAMS =
    PROGRAMS(ONE(SHADER), ONE(TO_SRGB), ONE(FROM_SRGB));
static const ProgramGroup *const GENERATOR_PROGRAMS =
    PROGRAMS(ONE(SHADER), ONE(TO_SRGB), ONE(FROM_SRGB), ONE(WASH_PROGRAM));

static const double MOST_BUFFER_BYTES = 2048.0 * 1024 * 1024;
static const float MOST_LIGHT = 1000, MOST_HALF = 6e4f, MOST_FLOAT = 1e30f;

typedef struct {
    const Isf *isf;
    Scope *scope;
    Texture images[ISF_MOST_IMAGES][2]; // the one to read, and for a doubled buffer the other
    Texture wired[ISF_MOST_IMAGES];     // other layers' pictures, as ISF wants them
    Texture given[2];                   // the frame's two inputs, as ISF wants them
    Texture result;
    bool has_fired[ISF_MOST_INPUTS];
    Playback playback;
    Texture held[ISF_MOST_IMAGES]; // the persistent buffers as they were when the deck froze
    bool is_held;
    BrandColors brand; // of an effect's inputs
} Host;

static bool is_washed(NodeKind kind) {
    return kind == NODE_GENERATOR;
}

const ProgramGroup *isf_host_programs(NodeKind kind) {
    return is_washed(kind) ? GENERATOR_PROGRAMS : FILTER_PROGRAMS;
}

static void init(Node *node) {
    Host *host = node->state;
    const Isf *isf = host->isf = (const Isf *)node->class;
    host->scope = &node->scope;
    for (int i = 0; i < isf->image_count; i++) {
        const IsfImage *image = &isf->images[i];
        if (image->size.width > 0) {
            host->images[i][0] = image->pixels
                                     ? scope_upload_texture(host->scope, GL_RGBA8, image->size)
                                     : scope_texture(host->scope, GL_RGBA16F, image->size);
        }
    }
    NodeKind kind = isf->class.spec.kind;
    for (int i = 0; !isf->is_linear && i < (kind != NODE_GENERATOR) + (kind == NODE_TRANSITION);
         i++) {
        host->given[i] = scope_texture(host->scope, GL_RGBA16F, node->canvas.size);
    }
    if (is_washed(kind)) {
        wash_init(&host->playback.wash, node);
    }
    if (!isf_draws_directly(isf) && !isf_ends_in_buffer(isf)) {
        host->result = scope_texture(host->scope, GL_RGBA16F, node->canvas.size);
    }
}

// What `from` holds is stretched over the buffer.
static void resize_buffer(Host *host, int index, Size size, Texture from) {
    const IsfImage *image = &host->isf->images[index];
    Texture *pair = host->images[index];
    Texture old[2] = {pair[0], pair[1]};
    GLenum format = image->is_float ? GL_RGBA32F : host->isf->is_linear ? GL_RGBA16F : GL_RGBA8;
    for (int i = 0; i <= image->is_doubled; i++) {
        pair[i] = scope_texture(host->scope, format, size);
    }
    if (from.id && !host->scope->failed) {
        texture_stretch(&from, &pair[0]);
    }
    scope_drop_texture(host->scope, &old[0]);
    scope_drop_texture(host->scope, &old[1]);
}

static void start(Node *node, const void *earlier_state) {
    Host *host = node->state;
    const Host *earlier = earlier_state;
    for (int i = 0; i < host->isf->image_count; i++) {
        const IsfImage *image = &host->isf->images[i];
        if (image->pixels) {
            texture_write(&host->images[i][0], GL_UNSIGNED_BYTE, image->pixels);
        }
        if (image->is_persistent && earlier && earlier->isf == host->isf &&
            earlier->playback.clock.frames > 0) {
            Texture kept = earlier->is_held ? earlier->held[i] : earlier->images[i][0];
            resize_buffer(host, i, kept.size, kept);
        }
    }
    playback_start(&host->playback, node, earlier ? &earlier->playback : NULL,
                   earlier && earlier->isf == host->isf);
}

static void follow(Node *node) {
    Host *host = node->state;
    if (is_washed(node->class->spec.kind)) {
        wash_follow(&host->playback.wash, node);
    } else {
        brand_colors_follow(&host->brand, node);
    }
    host->is_held &= !playback_follow(&host->playback, node);
}

static void step(Node *node) {
    Host *host = node->state;
    const Isf *isf = host->isf;
    shader_clock_step(&host->playback.clock, node,
                      row_number(node->values, isf->time_scale_row, 1));
    for (int i = 0; node->speed > 0 && i < isf->input_count; i++) {
        const IsfInput *input = &isf->inputs[i];
        host->has_fired[i] |= input->type == ISF_EVENT && node->values[input->row].part[0] > 0;
    }
}

static double buffer_bytes(const Isf *isf, const Node *node) {
    double bytes = 0;
    for (const IsfImage *image = isf->images; image < isf->images + isf->image_count; image++) {
        if (image->role == IMAGE_BUFFER) {
            bytes += size_area(isf_buffer_size(isf, image, node->canvas.size, node->values)) *
                     (image->is_float ? 16 : 8) * (1 + image->is_doubled);
        }
    }
    return bytes;
}

// False if they cannot be had.
static bool fit_buffers(Host *host, const Node *node) {
    const Isf *isf = host->isf;
    if (buffer_bytes(isf, node) > MOST_BUFFER_BYTES) {
        refuse(&host->scope->reason, "its buffers are over the limit of 2 GiB");
        log_limited("%s: %s", isf->class.spec.path, host->scope->reason.text);
        host->scope->refusals++;
        return false;
    }
    for (int i = 0; i < isf->image_count && !host->scope->failed; i++) {
        const IsfImage *image = &isf->images[i];
        if (image->role != IMAGE_BUFFER) {
            continue;
        }
        Size size = isf_buffer_size(isf, image, node->canvas.size, node->values);
        if (!size_equal(size, host->images[i][0].size)) {
            resize_buffer(host, i, size, host->images[i][0]);
        }
        if (host->playback.clock.frames == 0 && !host->scope->failed) {
            texture_clear(&host->images[i][0]);
        }
    }
    if (host->scope->failed) {
        log_limited("%s: %s", isf->class.spec.path, host->scope->reason.text);
    } else {
        host->scope->reason.text[0] = '\0';
    }
    return !host->scope->failed;
}

// Each column takes the largest of the samples that it covers.
static void upload_audio(const Texture *texture, const float *samples, float middle, float scale) {
    float pixels[MUSIC_SAMPLES][4];
    int width = texture->size.width;
    for (int x = 0; x < width; x++) {
        float peak = 0;
        for (int i = x * MUSIC_SAMPLES / width; i < (x + 1) * MUSIC_SAMPLES / width; i++) {
            peak = fabsf(samples[i]) > fabsf(peak) ? samples[i] : peak;
        }
        pixels[x][0] = pixels[x][1] = pixels[x][2] = middle + scale * peak;
        pixels[x][3] = 1;
    }
    texture_write(texture, GL_FLOAT, pixels);
}

static const Texture *converted(const Node *node, const Texture *picture, const Texture *into) {
    return picture_to_srgb(node, picture, (SrgbLayout){0}, into);
}

// NULL unless the image is wired to a layer.
static const Texture *wired_picture(Host *host, const Node *node, int index) {
    int row = host->isf->images[index].row;
    const Texture *picture = row == NO_ROW ? NULL : &node->inputs[row].texture;
    if (!picture || !picture->id || host->isf->is_linear) {
        return picture && picture->id ? picture : NULL;
    }
    if (!host->wired[index].id) {
        host->wired[index] = scope_texture(host->scope, GL_RGBA16F, node->canvas.size);
    }
    return host->scope->failed ? NULL : converted(node, picture, &host->wired[index]);
}

static void prepare_images(Host *host, const Node *node, const NodeFrame *frame) {
    const Texture *inputs[2] = {frame->input, frame->second};
    for (int i = 0; i < 2 && host->given[i].id; i++) {
        inputs[i] = converted(node, inputs[i], &host->given[i]);
    }
    for (int i = 0; i < host->isf->image_count; i++) {
        ImageRole role = host->isf->images[i].role;
        if (role == IMAGE_INPUT || role == IMAGE_SECOND) {
            const Texture *wired = wired_picture(host, node, i);
            host->images[i][0] = wired ? *wired : *inputs[role == IMAGE_SECOND];
        } else if (role == IMAGE_WAVE) {
            upload_audio(&host->images[i][0], node->signals->wave, 0.5f, 0.5f);
        } else if (role == IMAGE_FFT) {
            upload_audio(&host->images[i][0], node->signals->spectrum, 0, 1);
        }
    }
}

static float brand_amount(const Host *host, const IsfInput *input) {
    return input->is_branded ? host->brand.amount : 0;
}

static void find_color(const Host *host, const IsfInput *input, const float srgb[3],
                       float color[3]) {
    bool is_linear = host->isf->is_linear;
    for (int channel = 0; channel < 3; channel++) {
        color[channel] = is_linear ? color_to_linear(srgb[channel]) : srgb[channel];
    }
    if (is_linear && input->is_branded) {
        brand_pull(&host->brand, color);
    }
}

static void send_input(Host *host, const Node *node, const NodeFrame *frame, Pass pass, int index) {
    const IsfInput *input = &host->isf->inputs[index];
    const char *name = input->uniform;
    float color[4] = {0, 0, 0, row_number(node->values, input->alpha_row, 1)};
    switch (input->type) {
    case ISF_PROGRESS:
        pass_float(pass, name, frame->progress);
        break;
    case ISF_FLOAT:
        pass_float(pass, name,
                   isf_input_number(input, node->values) * (1 - brand_amount(host, input)));
        break;
    case ISF_LONG:
    case ISF_BOOL:
        pass_int(pass, name, (int)isf_input_number(input, node->values));
        break;
    case ISF_EVENT:
        pass_int(pass, name, host->has_fired[index]);
        host->has_fired[index] = false;
        break;
    case ISF_POINT:
    case ISF_POINT_3D:
        pass_floats(pass, name, node->values[input->row].part, input->type == ISF_POINT ? 2 : 3);
        break;
    case ISF_FRAME_POINT:
        pass_floats(pass, name,
                    (float[]){node->values[input->row].part[0] * (float)node->canvas.size.width,
                              node->values[input->row].part[1] * (float)node->canvas.size.height},
                    2);
        break;
    case ISF_COLOR:
        find_color(host, input, node->values[input->row].part, color);
        pass_floats(pass, name, color, 4);
        break;
    }
}

// Gives what it drew into.
static const Texture *run_pass(Host *host, const NodeFrame *frame, Pass pass, int index) {
    const Isf *isf = host->isf;
    int target = isf->targets[index];
    const Texture *into = host->result.id ? &host->result : frame->output;
    float limits[2] = {0, isf->is_linear ? MOST_LIGHT : 1};
    bool is_doubled = target != NO_TARGET && isf->images[target].is_doubled;
    if (target != NO_TARGET) {
        into = &host->images[target][is_doubled];
        limits[1] = isf->images[target].is_float ? MOST_FLOAT : MOST_HALF;
        limits[0] = -limits[1];
    }
    for (int i = 0; i < isf->image_count; i++) {
        bind_sampler_or_black(i, &host->images[i][0] == into ? NULL : &host->images[i][0]);
    }
    pass_int(pass, "PASSINDEX", index);
    pass_size(pass, "RENDERSIZE", into->size);
    pass_floats(pass, "isf_limits", limits, 2);
    pass_int(pass, "isf_is_picture", target == NO_TARGET);
    if (!isf->covers_target) {
        texture_clear(into);
    }
    target_bind(into);
    draw_arrays(GL_TRIANGLE_STRIP, 4, 1);
    if (is_doubled) {
        textures_swap(host->images[target]);
    }
    return target == NO_TARGET ? into : &host->images[target][0];
}

// A frozen shader still runs, so that it answers its knobs, but always from the same memory.
static void hold_buffers(Host *host, bool is_frozen) {
    for (int i = 0; is_frozen && i < host->isf->image_count; i++) {
        Texture *buffer = &host->images[i][0];
        Texture *held = &host->held[i];
        if (!host->isf->images[i].is_persistent || !buffer->id) {
            continue;
        }
        if (!host->is_held && !size_equal(held->size, buffer->size)) {
            scope_drop_texture(host->scope, held);
            *held = scope_texture(host->scope, buffer->format, buffer->size);
        }
        if (!host->scope->failed) {
            texture_stretch(host->is_held ? held : buffer, host->is_held ? buffer : held);
        }
    }
    host->is_held = is_frozen && !host->scope->failed;
}

static void send_values(const Node *node, const NodeFrame *frame, Pass pass, int frames) {
    Host *host = node->state;
    for (int i = 0; i < host->isf->input_count; i++) {
        send_input(host, node, frame, pass, i);
    }
    ShaderTime time = shader_clock_advance(&host->playback.clock, node, frame, frames);
    pass_float(pass, "TIME", time.seconds);
    pass_float(pass, "TIMEDELTA", time.delta);
    pass_int(pass, "FRAMEINDEX", time.frame);
    pass.prefix = NULL; // effects that share a pass share the rest
    pass_floats(pass, "DATE", node->signals->date, 4);
    playback_send_music(node, frame, pass);
}

static void send_fused(const Node *node, const NodeFrame *frame, Pass pass) {
    Host *host = node->state;
    send_values(node, frame, pass, shader_clock_frames_due(&host->playback.clock, node->speed));
    pass_size((Pass){.program = pass.program}, "RENDERSIZE", frame->output->size);
}

const PixelEffect ISF_PIXEL_EFFECT = {isf_write_pixel_effect, send_fused};

static void run_shader(const Node *node, const NodeFrame *frame, int frames) {
    Host *host = node->state;
    const Isf *isf = host->isf;
    prepare_images(host, node, frame);
    Pass pass = node_last_pass(node, frame, &SHADER);
    send_values(node, frame, pass, frames);
    const Texture *result = NULL;
    for (int i = 0; i < isf->pass_count; i++) {
        result = run_pass(host, frame, pass, i);
    }
    if (!isf_draws_directly(isf)) {
        result_to_light(node,
                        (ShaderResult){result, isf->is_linear,
                                       row_number(node->values, isf->opaque_row, 0),
                                       row_number(node->values, isf->amount_row, 1), frame->input},
                        frame->output);
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    Host *host = node->state;
    if (!fit_buffers(host, node)) {
        texture_clear(frame->output);
        if (frame->input) {
            texture_stretch(frame->input, frame->output);
        }
        return;
    }
    hold_buffers(host, node->speed == 0);
    playback_draw(&host->playback, host->scope, node, frame, run_shader);
}

const NodeClass ISF_HOST = {
    .state_size = sizeof(Host),
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
