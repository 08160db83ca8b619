#include "gpu/transfer.h"

#include "gpu/barriers.h"
#include "gpu/bindings.h"
#include "gpu/profiler.h"

static const Access NONE = {0};

void before_transfer(Access from, Access to) {
    barriers_before((Access[]){from, to}, 2);
    if (profiler_counts_bytes()) {
        profiler_note_traffic(traffic_of_transfer(from, to));
    }
}

void texture_clear(const Texture *texture) {
    before_transfer(NONE, texture_access(texture, BY_FRAMEBUFFER, WRITES));
    glBindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
    if (format_holds_integers(texture->format)) {
        glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    } else {
        glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    }
}

void mipmaps_update(GLenum target, GLuint id) {
    before_transfer(NONE, (Access){id, .route = BY_TEXTURE_TRANSFER, .use = WRITES});
    glBindTexture(target, id);
    glGenerateMipmap(target);
    bindings_forget();
}

void texture_update_mipmaps(const Texture *texture) {
    mipmaps_update(GL_TEXTURE_2D, texture->id);
    double bytes = texture_access(texture, BY_SAMPLER, READS).bytes;
    profiler_note_traffic((Traffic){bytes * 4 / 3, bytes / 3});
}

void texture_copy(const Texture *from, const Texture *to) {
    before_transfer(texture_access(from, BY_TEXTURE_TRANSFER, READS),
                    texture_access(to, BY_TEXTURE_TRANSFER, WRITES));
    glCopyImageSubData(from->id, GL_TEXTURE_2D, 0, 0, 0, 0, to->id, GL_TEXTURE_2D, 0, 0, 0, 0,
                       to->size.width, to->size.height, 1);
}

void texture_stretch(const Texture *from, const Texture *to) {
    before_transfer(texture_access(from, BY_FRAMEBUFFER, READS),
                    texture_access(to, BY_FRAMEBUFFER, WRITES));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->size.width, from->size.height, 0, 0, to->size.width,
                      to->size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static Access part_of(GLuint buffer, AccessUse use, size_t bytes) {
    return (Access){buffer, true, BY_BUFFER_TRANSFER, use, (double)bytes};
}

void texture_read(const Texture *texture, GLenum layout, GLenum type, void *pixels) {
    before_transfer(texture_access(texture, BY_FRAMEBUFFER, READS), NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
    glReadPixels(0, 0, texture->size.width, texture->size.height, layout, type, pixels);
}

void buffer_read(GLuint buffer, size_t bytes, void *data) {
    before_transfer(part_of(buffer, READS, bytes), NONE);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)bytes, data);
}

void texture_write(const Texture *texture, GLenum type, const void *pixels) {
    texture_write_channels(texture, GL_RGBA, type, pixels);
}

void texture_write_channels(const Texture *texture, GLenum channels, GLenum type,
                            const void *pixels) {
    before_transfer(NONE, texture_access(texture, BY_TEXTURE_TRANSFER, WRITES));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture->id);
    bindings_note((Unit){UNIT_SAMPLER, .binding = 0}, NONE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, texture->size.width, texture->size.height, channels,
                    type, pixels);
}

void buffer_write(GLuint buffer, size_t bytes, const void *data) {
    before_transfer(NONE, part_of(buffer, WRITES, bytes));
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, 0, (GLsizeiptr)bytes, data);
}

static void copy_to(GLuint from, GLuint to, size_t offset, size_t bytes) {
    before_transfer(part_of(from, READS, bytes), part_of(to, WRITES, bytes));
    glBindBuffer(GL_COPY_READ_BUFFER, from);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, (GLintptr)offset,
                        (GLsizeiptr)bytes);
}

void buffer_copy(GLuint from, GLuint to, size_t bytes) {
    copy_to(from, to, 0, bytes);
}

void buffer_repeat(GLuint buffer, size_t bytes) {
    copy_to(buffer, buffer, bytes, bytes);
}

void buffer_clear(GLuint buffer) {
    before_transfer(NONE, buffer_access(buffer, BY_BUFFER_TRANSFER, WRITES));
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}
