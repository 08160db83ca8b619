// GPU objects that are freed together. After one allocation fails the rest do nothing, so the
// owner checks `failed` once, before it uses any of them.
#pragma once

#include "gpu/texture.h"

// Lets a shader read a buffer as a samplerBuffer.
typedef struct {
    GLuint id;
    GLuint buffer;
} BufferView;

enum { CUBE_FACES = 6, MOST_VERTEX_BUFFERS = 4 };

typedef struct {
    GLuint id;
    GLuint buffers[MOST_VERTEX_BUFFERS];
    GLuint indices;
} VertexArray;

// Zero is empty.
typedef struct {
    struct GpuObject *objects;
    int count;
    bool failed;
    Reason reason;
    int refusals; // of its owner's own, for a limit that a knob may yet bring it back under
} Scope;

// Cleared to zero, clamped at its edges, and filtered unless it holds integers.
Texture scope_texture(Scope *scope, GLenum format, Size size);
// The same, with every smaller level, for a texture that is drawn small.
Texture scope_mipmapped_texture(Scope *scope, GLenum format, Size size);
// The same, in three dimensions.
Volume scope_volume(Scope *scope, GLenum format, Extent extent);
// For `texture_write` to fill before it is read. It has no framebuffer and is not cleared, as on
// Zink 25 that clear can land after the upload.
Texture scope_upload_texture(Scope *scope, GLenum format, Size size);
// A flat texture, a volume or a cube map, with every smaller level. `pixels` are four bytes each,
// with the slices or faces one after another.
GLuint scope_filled_texture(Scope *scope, GLenum target, GLenum format, Extent extent,
                            const void *pixels);
// A cube map with every smaller level, and not cleared. Its faces share one id.
void scope_cube(Scope *scope, GLenum format, int side, Texture faces[CUBE_FACES]);
// Depth and stencil, which its framebuffer tests against. It is not cleared, and samples as depth.
Texture scope_depth_texture(Scope *scope, Size size);
// A framebuffer with depth. With `samples` above 0 it is multisampled, and has RGBA16F colour too.
GLuint scope_depth_framebuffer(Scope *scope, Size size, int samples);
// Without `data`, its contents are undefined.
GLuint scope_buffer(Scope *scope, size_t bytes, const void *data);
// Gives one of its buffers another size and contents.
void scope_refill_buffer(Scope *scope, GLuint buffer, size_t bytes, const void *data);
// Of the buffer's `count` texels of `format`.
BufferView scope_buffer_view(Scope *scope, GLuint buffer, GLenum format, int count);
VertexArray scope_vertex_array(Scope *scope);

// Frees one texture early. One that is zero is left alone.
void scope_drop_texture(Scope *scope, const Texture *texture);
void scope_free(Scope *scope);
