#include "gpu/traffic.h"

#include <math.h>

// So that a small pass is not charged for all of a large resource.
static const double MOST_BYTES_AN_INVOCATION = 512, MOST_BYTES_A_PRIMITIVE = 256;
// A mesh's buffers are made for the most that it could need, and triangles share their vertices.
static const double INDEX_BYTES_A_PRIMITIVE = 12, VERTEX_BYTES_A_PRIMITIVE = 32;
enum { MOST_COLOR_OUTPUTS = 2 };

static double bytes_of(const Access *access) {
    GLint64 bytes = 0;
    if (access->is_buffer && access->id && access->bytes == 0) {
        GLint bound = 0;
        glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &bound);
        glBindBuffer(GL_ARRAY_BUFFER, access->id);
        glGetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &bytes);
        glBindBuffer(GL_ARRAY_BUFFER, (GLuint)bound);
    }
    return access->bytes + (double)bytes;
}

static void add(Traffic *traffic, AccessUse use, double bytes) {
    traffic->read += use & READS ? bytes : 0;
    traffic->written += use & WRITES ? bytes : 0;
}

// A resource that is bound several times counts once.
static void add_once(Traffic *traffic, const Accesses *accesses, int index, double most) {
    const Access *access = &accesses->items[index];
    unsigned use = access->use;
    for (const Access *earlier = accesses->items; earlier < access; earlier++) {
        if (earlier->id == access->id && earlier->is_buffer == access->is_buffer) {
            use &= ~(unsigned)earlier->use;
        }
    }
    add(traffic, use, fmin(bytes_of(access), most));
}

Traffic traffic_of_transfer(Access from, Access to) {
    Traffic traffic = {0};
    add(&traffic, from.use, bytes_of(&from));
    add(&traffic, to.use, bytes_of(&to));
    return traffic;
}

Traffic traffic_of_dispatch(const Accesses *accesses, double invocations) {
    Traffic traffic = {0};
    for (int i = 0; i < accesses->count; i++) {
        add_once(&traffic, accesses, i, invocations * MOST_BYTES_AN_INVOCATION);
    }
    return traffic;
}

static GLint of_attachment(GLenum attachment, GLenum property) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, property, &value);
    return value;
}

static bool is_attached(GLenum attachment) {
    return of_attachment(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE;
}

static double color_bytes(void) {
    int bits = 0;
    for (GLenum i = GL_COLOR_ATTACHMENT0; i < GL_COLOR_ATTACHMENT0 + MOST_COLOR_OUTPUTS; i++) {
        for (GLenum channel = GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE;
             channel <= GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE && is_attached(i); channel++) {
            bits += of_attachment(i, channel);
        }
    }
    return bits / 8.0;
}

static double depth_bytes(void) {
    return is_attached(GL_DEPTH_ATTACHMENT) ? 4 : 0;
}

static double pixels_of_target(void) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    return (double)viewport[2] * viewport[3];
}

static double samples_a_pixel(void) {
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    return fmax(samples, 1);
}

static bool is_set(GLenum state) {
    GLboolean values[4] = {0};
    glGetBooleanv(state, values);
    return values[0];
}

Traffic traffic_of_clear(GLbitfield buffers) {
    double bytes = (buffers & GL_COLOR_BUFFER_BIT ? color_bytes() : 0) +
                   (buffers & GL_DEPTH_BUFFER_BIT ? depth_bytes() : 0);
    return (Traffic){.written = bytes * pixels_of_target()};
}

static const GLenum COUNTED[] = {GL_SAMPLES_PASSED, GL_PRIMITIVES_GENERATED};

DrawCount traffic_begin_draw(void) {
    DrawCount count;
    glGenQueries(2, count.queries);
    for (int i = 0; i < 2; i++) {
        glBeginQuery(COUNTED[i], count.queries[i]);
    }
    return count;
}

// GPUs store the samples of a pixel once where they agree, which is everywhere but at edges.
Traffic traffic_end_draw(DrawCount count, const Accesses *accesses) {
    GLuint64 results[2];
    for (int i = 0; i < 2; i++) {
        glEndQuery(COUNTED[i]);
        glGetQueryObjectui64v(count.queries[i], GL_QUERY_RESULT, &results[i]);
    }
    glDeleteQueries(2, count.queries);
    double fragments = (double)results[0] / samples_a_pixel();
    double primitives = (double)results[1];
    Traffic traffic = {0};
    for (int i = 0; i < accesses->count; i++) {
        AccessRoute route = accesses->items[i].route;
        double most = route == BY_INDICES    ? primitives * INDEX_BYTES_A_PRIMITIVE
                      : route == BY_VERTICES ? primitives * VERTEX_BYTES_A_PRIMITIVE
                                             : fragments * MOST_BYTES_AN_INVOCATION +
                                                   primitives * MOST_BYTES_A_PRIMITIVE;
        if (route != BY_FRAMEBUFFER) {
            add_once(&traffic, accesses, i, most);
        }
    }
    if (is_set(GL_COLOR_WRITEMASK)) {
        add(&traffic, is_set(GL_BLEND) ? READS_AND_WRITES : WRITES, fragments * color_bytes());
    }
    if (is_set(GL_DEPTH_TEST)) {
        add(&traffic, is_set(GL_DEPTH_WRITEMASK) ? READS_AND_WRITES : READS,
            fragments * depth_bytes());
    }
    return traffic;
}
