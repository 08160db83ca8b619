#include "gpu/pass.h"

#include <assert.h>

#include "base/maths.h"

enum { MOST_GROUPS_AN_AXIS = 65535 }; // all that OpenGL 4.3 promises

Pass pass_begin(const Program *program) {
    glUseProgram(program->id);
    return (Pass){program};
}

static GLint locate(Pass pass, const char *name) {
    return glGetUniformLocation(pass.program->id, name);
}

void pass_int(Pass pass, const char *name, int value) {
    glUniform1i(locate(pass, name), value);
}

void pass_uint(Pass pass, const char *name, unsigned value) {
    glUniform1ui(locate(pass, name), value);
}

void pass_float(Pass pass, const char *name, float value) {
    glUniform1f(locate(pass, name), value);
}

void pass_floats(Pass pass, const char *name, const float *values, int count) {
    GLint location = locate(pass, name);
    if (count == 2) {
        glUniform2fv(location, 1, values);
    } else if (count == 3) {
        glUniform3fv(location, 1, values);
    } else if (count == 4) {
        glUniform4fv(location, 1, values);
    } else {
        assert(count == 16);
        glUniformMatrix4fv(location, 1, GL_FALSE, values);
    }
}

void bind_sampler(int binding, const Texture *texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)binding);
    glBindTexture(GL_TEXTURE_2D, texture->id);
}

void bind_image(int binding, const Texture *texture, GLenum access) {
    glBindImageTexture((GLuint)binding, texture->id, 0, GL_FALSE, 0, access, texture->format);
}

void bind_storage(int binding, GLuint buffer) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, (GLuint)binding, buffer);
}

void pass_dispatch(Pass pass, Size invocations) {
    int across = divide_up(invocations.width, pass.program->group_size[0]);
    int down = divide_up(invocations.height, pass.program->group_size[1]);
    assert(across <= MOST_GROUPS_AN_AXIS && down <= MOST_GROUPS_AN_AXIS);
    // llvmpipe forgives a missing barrier and a GPU does not, so no caller gets to choose. The
    // first keeps these writes behind earlier draws' reads.
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    glDispatchCompute((GLuint)across, (GLuint)down, 1);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

void target_bind(const Texture *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->size.width, target->size.height);
}

void cover(const Texture *target) {
    target_bind(target);
    gpu_bind_empty_vertices();
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void texture_read(const Texture *texture, GLenum layout, GLenum type, void *pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
    glReadPixels(0, 0, texture->size.width, texture->size.height, layout, type, pixels);
}
