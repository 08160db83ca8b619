// Bytes into, out of and between textures and buffers.
#pragma once

#include "gpu/texture.h"

// Call before a command that moves bytes with no shader of ours. `to` or `from` may be zero.
void before_transfer(Access from, Access to);

void texture_clear(const Texture *texture);
void texture_update_mipmaps(const Texture *texture);
void mipmaps_update(GLenum target, GLuint id);
// Bit for bit, between two of one size and format.
void texture_copy(const Texture *from, const Texture *to);
void texture_stretch(const Texture *from, const Texture *to);

// Both wait for the GPU, so they are not for the live loop. The bottom row comes first.
void texture_read(const Texture *texture, GLenum layout, GLenum type, void *pixels);
void buffer_read(GLuint buffer, size_t bytes, void *data);

// Four channels a pixel. It takes sampler 0.
void texture_write(const Texture *texture, GLenum type, const void *pixels);
// `channels` is GL_RED, GL_RG, GL_RGB or GL_RGBA, and rows have no gaps.
void texture_write_channels(const Texture *texture, GLenum channels, GLenum type,
                            const void *pixels);
void buffer_write(GLuint buffer, size_t bytes, const void *data);
void buffer_copy(GLuint from, GLuint to, size_t bytes);
// Copies its first bytes to just after them.
void buffer_repeat(GLuint buffer, size_t bytes);
void buffer_clear(GLuint buffer);
