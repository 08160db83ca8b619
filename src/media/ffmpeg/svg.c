#include "media/ffmpeg/svg.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "media/ffmpeg/job.h"
#include "os/program.h"

enum { LARGE_TEXT_BYTES = 8 << 20, MOST_TEXT_BYTES = 32 << 20, MOST_DRAWING_BYTES = 1 << 30 };

// librsvg is given no folder, so it opens no such file, but it would leave the gap in silence.
#define OUTSIDE_REFERENCE                                                                          \
    "<(\\w+:)?(image|use|feImage|include)\\s[^<>]*?href\\s*=\\s*[\"']\\s*+(?!#|data:|[\"'])"

static bool is_gzip(const char *start) {
    return memcmp(start, "\x1f\x8b", 2) == 0;
}

static bool is_utf16(const char *start) {
    return memcmp(start, "\xff\xfe<", 3) == 0 || memcmp(start, "\xfe\xff\0<", 4) == 0;
}

bool svg_is_likely(const char *path) {
    char start[256] = "";
    file_read_start(path, start, sizeof start - 1);
    return is_gzip(start) || is_utf16(start) || start[strspn(start, "\xef\xbb\xbf \t\r\n")] == '<';
}

static char *read_text(const char *path, size_t *size) {
    char start[8] = "";
    file_read_start(path, start, sizeof start - 1);
    GError *error = NULL;
    GInputStream *stream = G_INPUT_STREAM(g_file_read(g_file_new_for_path(path), NULL, &error));
    if (stream && is_gzip(start)) {
        stream = g_converter_input_stream_new(
            stream, G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP)));
    }
    char *text = job_check_memory(calloc(MOST_TEXT_BYTES + 2, 1));
    if (!stream ||
        !g_input_stream_read_all(stream, text, MOST_TEXT_BYTES + 1, size, NULL, &error)) {
        job_fail("it cannot be read (%s)", error->message);
    }
    if (*size > MOST_TEXT_BYTES) {
        job_fail("it is an SVG over the limit of 32 MiB");
    }
    return text;
}

static RsvgHandle *parse(const char *path) {
    size_t size = 0;
    char *bytes = read_text(path, &size);
    const char *readable = is_utf16(bytes)
                               ? g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL)
                               : bytes;
    if (!readable || !g_regex_match_simple("<(\\w+:)?svg[\\s>/]", readable, G_REGEX_RAW, 0) ||
        g_regex_match_simple("^[^<]*<(!doctype )?html", readable, G_REGEX_RAW | G_REGEX_CASELESS,
                             0)) {
        job_fail("it is a web page, other markup or an archive, and not a picture");
    }
    if (g_regex_match_simple(OUTSIDE_REFERENCE, readable, G_REGEX_RAW, 0)) {
        job_fail("it is an SVG that refers to another file; save it with its pictures embedded");
    }
    GString *text = g_string_new_len(bytes, (gssize)size);
    g_string_replace(text, "data:img/", "data:image/", 0); // as Photoshop writes it
    GError *error = NULL;
    // Embedded photos pass the XML parser's own limit. The cap on memory still holds.
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(
        g_memory_input_stream_new_from_data(text->str, (gssize)text->len, NULL), NULL,
        text->len > LARGE_TEXT_BYTES ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE, NULL,
        &error);
    if (!handle) {
        job_fail("it is a damaged SVG (%s)", error->message);
    }
    rsvg_handle_set_dpi(handle, 96);
    return handle;
}

// Its page, in its own units. One that gives no size is as large as what is drawn on it.
static RsvgRectangle page_of(RsvgHandle *handle, gboolean *has_view_box) {
    RsvgRectangle page = {0};
    RsvgRectangle view_box = {0};
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, has_view_box, &view_box);
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &page.width, &page.height)) {
        return page;
    }
    if (*has_view_box) {
        return (RsvgRectangle){0, 0, view_box.width, view_box.height};
    }
    rsvg_handle_get_geometry_for_layer(handle, NULL, &(RsvgRectangle){0, 0, 300, 150}, &page, NULL,
                                       NULL);
    return (RsvgRectangle){0, 0, page.x + page.width, page.y + page.height};
}

static Bitmap bitmap_from(cairo_surface_t *surface) {
    Bitmap bitmap = {cairo_image_surface_get_width(surface),
                     cairo_image_surface_get_height(surface),
                     (void *)cairo_image_surface_get_data(surface)};
    for (size_t i = 0; i < bitmap_area(&bitmap); i++) {
        uint32_t packed = 0;
        memcpy(&packed, bitmap.pixels[i], sizeof packed);
        uint32_t alpha = packed >> 24;
        for (int channel = 0; alpha > 0 && channel < 3; channel++) {
            uint32_t premultiplied = packed >> (16 - 8 * channel) & 255;
            bitmap.pixels[i][channel] =
                (uint8_t)MIN((premultiplied * 255 + alpha / 2) / alpha, 255);
        }
        bitmap.pixels[i][3] = (uint8_t)alpha;
    }
    return bitmap;
}

Bitmap svg_draw(const char *path, StillPlan plan) {
    program_limit_memory(MOST_DRAWING_BYTES);
    RsvgHandle *handle = parse(path);
    gboolean has_view_box = FALSE;
    RsvgRectangle page = page_of(handle, &has_view_box);
    if (!(page.width > 0 && page.height > 0 && isfinite(page.width * page.height))) {
        job_fail("it is an SVG with no size, or with nothing on it");
    }
    double scale = (plan.covers ? fmax : fmin)(plan.width / page.width, plan.height / page.height);
    scale = fmin(scale, plan.longest / fmax(page.width, page.height));
    int width = (int)fmax(round(page.width * scale), 1);
    int height = (int)fmax(round(page.height * scale), 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *painter = cairo_create(surface);
    cairo_scale(painter, width / page.width, height / page.height);
    GError *error = NULL;
    if (!rsvg_handle_render_document(handle, painter, &page, &error)) {
        job_fail("it is an SVG that cannot be drawn (%s)", error ? error->message : "no memory");
    }
    cairo_surface_flush(surface);
    return bitmap_from(surface);
}
