#include "media/picture_file.h"

#include <SDL_rwops.h>
#include <errno.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <string.h>
#include <turbojpeg.h>

#include "base/memory.h"

static const int64_t MOST_FILE_BYTES = 256 << 20;

// From the file's header, before anything is decoded.
static bool make_room(Bitmap *bitmap, long width, long height, Reason *reason) {
    if (width > MOST_PICTURE_SIDE || height > MOST_PICTURE_SIDE) {
        return refuse(reason, "it is %ldx%ld, over the limit of %d a side", width, height,
                      MOST_PICTURE_SIDE);
    }
    *bitmap = (Bitmap){.width = (int)width, .height = (int)height};
    bitmap->pixels = calloc(bitmap_area(bitmap), sizeof *bitmap->pixels);
    return bitmap->pixels || refuse(reason, "there is no memory for %ldx%ld pixels", width, height);
}

static void on_png_error(png_structp png, png_const_charp message) {
    refuse(png_get_error_ptr(png), "it is a damaged PNG (%s)", message);
    png_longjmp(png, 1);
}

static void on_png_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void take_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    FileText *rest = png_get_io_ptr(png);
    if (size > rest->size) {
        png_error(png, "Read Error");
    }
    memcpy(bytes, rest->bytes, size);
    *rest = (FileText){rest->bytes + size, rest->size - size};
}

// Not by libpng's one-call reader, which garbles interlaced 16-bit files in Debian's 1.6.39.
static bool read_png(png_structp png, png_infop info, Bitmap *bitmap, Reason *reason) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_read_info(png, info);
    if (!make_room(bitmap, png_get_image_width(png, info), png_get_image_height(png, info),
                   reason)) {
        return false;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (ptrdiff_t y = bitmap->height - 1; y >= 0; y--) {
            png_read_row(png, bitmap->pixels[y * bitmap->width], NULL);
        }
    }
    return true;
}

static bool decode_png(FileText file, Bitmap *bitmap, Reason *reason) {
    png_structp png = memory_checked(
        png_create_read_struct(PNG_LIBPNG_VER_STRING, reason, on_png_error, on_png_warning));
    png_infop info = memory_checked(png_create_info_struct(png));
    png_set_read_fn(png, &file, take_png_bytes);
    bool ok = read_png(png, info, bitmap, reason);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static int orientation_of(FileText file) {
    ExifData *exif =
        exif_data_new_from_data((const unsigned char *)file.bytes, (unsigned)file.size);
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int orientation =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 1;
    exif_data_unref(exif);
    return orientation;
}

// Exif numbers the eight ways that a picture can lie in its file.
static void set_upright(Bitmap *bitmap, int orientation) {
    bool is_on_side = orientation >= 5;
    bool mirrors_x = orientation == 2 || orientation == 3 || orientation == 5 || orientation == 6;
    bool mirrors_y = orientation == 3 || orientation == 4 || orientation == 5 || orientation == 8;
    Bitmap upright = {is_on_side ? bitmap->height : bitmap->width,
                      is_on_side ? bitmap->width : bitmap->height,
                      memory_zeroed(bitmap_area(bitmap), sizeof *bitmap->pixels)};
    for (int y = 0; y < upright.height; y++) {
        for (int x = 0; x < upright.width; x++) {
            int column = is_on_side ? y : x;
            int row = is_on_side ? x : y;
            column = mirrors_x ? bitmap->width - 1 - column : column;
            row = mirrors_y ? bitmap->height - 1 - row : row;
            memcpy(upright.pixels[y * upright.width + x],
                   bitmap->pixels[row * bitmap->width + column], sizeof *bitmap->pixels);
        }
    }
    free(bitmap->pixels);
    *bitmap = upright;
}

// Files for print hold each ink inverted.
static void inks_to_light(Bitmap *bitmap) {
    for (size_t i = 0; i < bitmap_area(bitmap); i++) {
        uint8_t *pixel = bitmap->pixels[i];
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)(pixel[channel] * pixel[3] / 255);
        }
        pixel[3] = 255;
    }
}

static bool decode_jpeg(FileText file, Bitmap *bitmap, Reason *reason) {
    tjhandle decoder = memory_checked(tjInitDecompress());
    const unsigned char *bytes = (const unsigned char *)file.bytes;
    int width = 0;
    int height = 0;
    int sampling = 0;
    int space = 0;
    // It also complains of a sampling that it has no name for, and can read all the same.
    tjDecompressHeader3(decoder, bytes, file.size, &width, &height, &sampling, &space);
    bool is_damaged = width <= 0 || height <= 0;
    bool ok = !is_damaged && make_room(bitmap, width, height, reason);
    bool is_for_print = space == TJCS_CMYK || space == TJCS_YCCK;
    if (ok && tjDecompress2(decoder, bytes, file.size, bitmap->pixels[0], width, 0, height,
                            is_for_print ? TJPF_CMYK : TJPF_RGBA, TJFLAG_BOTTOMUP) != 0) {
        // Stray bytes are common, and harmless.
        is_damaged = tjGetErrorCode(decoder) == TJERR_FATAL ||
                     text_find(tjGetErrorStr2(decoder), "premature");
    }
    if (is_damaged) {
        refuse(reason, "it is a damaged JPEG (%s)", tjGetErrorStr2(decoder));
        ok = false;
    }
    tjDestroy(decoder);
    if (ok && is_for_print && bitmap->pixels) {
        inks_to_light(bitmap);
    }
    int orientation = ok ? orientation_of(file) : 1;
    if (orientation >= 2 && orientation <= 8) {
        set_upright(bitmap, orientation);
    }
    return ok;
}

bool bitmap_read(const char *path, Bitmap *bitmap, Reason *reason) {
    *bitmap = (Bitmap){0};
    FileStatus status = file_status(path);
    if (status.kind == FILE_KIND_MISSING) {
        return refuse(reason, "%s", errno == ENOENT ? "there is no such file" : strerror(errno));
    }
    if (status.kind != FILE_KIND_PLAIN || status.size > MOST_FILE_BYTES) {
        return refuse(reason, status.kind == FILE_KIND_PLAIN ? "it is over the limit of 256 MiB"
                                                             : "it is not a plain file");
    }
    FileText file = {0};
    file.bytes = SDL_LoadFile(path, &file.size);
    // By their first bytes, as pictures from the web are often misnamed.
    bool ok = !file.bytes                              ? refuse(reason, "%s", SDL_GetError())
              : strncmp(file.bytes, "\x89PNG", 4) == 0 ? decode_png(file, bitmap, reason)
              : strncmp(file.bytes, "\xff\xd8", 2) == 0
                  ? decode_jpeg(file, bitmap, reason)
                  : refuse(reason, "it is neither PNG nor JPEG; save it as one of them");
    SDL_free(file.bytes);
    if (!ok) {
        free(bitmap->pixels);
        *bitmap = (Bitmap){0};
    }
    return ok;
}

FileText jpeg_encode(const Bitmap *bitmap) {
    enum { QUALITY = 80 };
    tjhandle encoder = memory_checked(tjInitCompress());
    unsigned long size = tjBufSize(bitmap->width, bitmap->height, TJSAMP_420);
    unsigned char *bytes = memory_checked(malloc(size));
    int error = tjCompress2(encoder, bitmap->pixels[0], bitmap->width, 0, bitmap->height, TJPF_RGBA,
                            &bytes, &size, TJSAMP_420, QUALITY, TJFLAG_BOTTOMUP | TJFLAG_NOREALLOC);
    tjDestroy(encoder);
    return (FileText){(char *)bytes, error ? 0 : size};
}

bool png_save(const char *path, int width, int height, const uint8_t *pixels, Reason *reason) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = memory_zeroed(size, 1);
    bool ok = png_image_write_to_memory(&image, encoded, &size, 0, pixels, -3 * width, NULL)
                  ? file_write(path, encoded, size, reason)
                  : refuse(reason, "cannot write %s: %s", path, image.message);
    free(encoded);
    return ok;
}
