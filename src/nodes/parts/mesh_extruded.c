#include "nodes/parts/mesh_extruded.h"

#include "media/cutout.h"
#include "media/extrusion.h"
#include "media/picture_file.h"
#include "media/still.h"
#include "nodes/parts/shape.h"
#include "nodes/text/typeset.h"

// In pixels.
enum { EM = 320, LOGO_SIDE = 1024, LONGEST_LOGO = 1400 };
// In line heights.
enum { LONGEST_LINE = 7 };

// It frees the picture. With a `unit` of 0, lengths go by the shape's shorter side.
static Mesh solid_of(Bitmap picture, float unit, Solidity solidity) {
    Silhouette shape = silhouette_of(&picture);
    unit = unit > 0 ? unit * shape.scale : fminf((float)shape.box[0], (float)shape.box[1]);
    Mesh mesh =
        shape.distances ? extrude(&shape, solidity.depth * unit, solidity.bevel * unit) : (Mesh){0};
    free(shape.distances);
    free(picture.pixels);
    return mesh;
}

// One page of white letters, with those in colour among them, in straight alpha.
static Bitmap ink_of(const SourceImage *sheet) {
    Bitmap ink = sheet->bitmap;
    ink.height /= 1 + sheet->text.has_colors;
    float shares[256]; // as `bitmap_premultiply` has them
    for (int level = 0; level < 256; level++) {
        shares[level] = powf((float)level / 255, 2.2f);
    }
    for (size_t i = 0; i < bitmap_area(&ink); i++) {
        uint8_t *pixel = ink.pixels[i];
        const uint8_t *colored = sheet->text.has_colors ? ink.pixels[i + bitmap_area(&ink)] : NULL;
        bool is_colored = colored && colored[3] > 0;
        pixel[3] = is_colored ? colored[3] : (uint8_t)lrintf(255 * shares[pixel[0]]);
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = is_colored ? colored[channel] : 255;
        }
    }
    return ink;
}

bool mesh_of_words(const char *words, const char *font, const SourceRequest *request,
                   Solidity solidity, Mesh *mesh, Reason *reason) {
    const LayoutPlan plan = {.align = 0.5f, .wrap_width = LONGEST_LINE, .aspect = USUAL_ASPECT};
    SourceImage sheet = {0};
    bool ok = typeset_sheet(words, font, request, plan, EM, &sheet, reason);
    if (sheet.bitmap.pixels) {
        *mesh = solid_of(ink_of(&sheet), sheet.text.line_pixels, solidity);
    }
    return ok;
}

static bool read_logo(const char *path, Bitmap *picture, Reason *reason) {
    if (path[0]) {
        return still_read(path, (StillPlan){LONGEST_LOGO, false, LOGO_SIDE, LOGO_SIDE, false},
                          picture, &(bool){0}, reason);
    }
    char *emblem = path_shipped(EMBLEM_PATH);
    bool ok = png_load(emblem, picture, reason);
    free(emblem);
    return ok;
}

bool mesh_of_logo(const char *path, Solidity solidity, Mesh *mesh, Reason *reason) {
    Bitmap picture;
    if (!read_logo(path, &picture, reason)) {
        free(picture.pixels);
        return false;
    }
    cutout_clear_ground(&picture);
    cutout_reveal(&picture, false);
    *mesh = solid_of(picture, 0, solidity);
    if (mesh->triangle_count == 0) {
        mesh_free(mesh);
        return refuse(reason, "it has no shape to make solid");
    }
    return true;
}
