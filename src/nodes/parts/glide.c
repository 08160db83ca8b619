#include "nodes/parts/glide.h"

#include "base/hash.h"

enum { GLIDE_TICKS = 15 };

float palette_glide_share(PaletteGlide *glide, const ParamValue *chosen) {
    uint32_t hash = hash_pair((uint32_t)chosen->part[0], hash_text(chosen->text));
    if (!glide->has_started || hash != glide->chosen) {
        *glide = (PaletteGlide){true, hash, glide->has_started ? GLIDE_TICKS : 1};
    }
    return glide->ticks_left > 0 ? 1.0f / (float)glide->ticks_left-- : 0;
}
