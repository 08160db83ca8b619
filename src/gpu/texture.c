#include "gpu/texture.h"

bool format_holds_integers(GLenum format) {
    return format == GL_R32UI || format == GL_RG32UI || format == GL_RGBA32UI;
}

int format_bytes(GLenum format) {
    switch (format) {
    case GL_R8:
        return 1;
    case GL_R16:
    case GL_R16F:
    case GL_RG8:
        return 2;
    case GL_RG32F:
    case GL_RG32UI:
    case GL_RGBA16:
    case GL_RGBA16F:
        return 8;
    case GL_RGBA32F:
    case GL_RGBA32UI:
        return 16;
    default:
        return 4;
    }
}

Access texture_access(const Texture *texture, AccessRoute route, AccessUse use) {
    return (Access){texture->id, false, route, use,
                    size_area(texture->size) * format_bytes(texture->format)};
}
