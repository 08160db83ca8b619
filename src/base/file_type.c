#include "base/file_type.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

static const struct {
    const char *endings; // each with a space after it
    const char *explanation;
} TYPES[] = {
    [FILE_TYPE_TEXT] = {"", ""},
    [FILE_TYPE_PICTURE] =
        {".png .apng .jpg .jpeg .jpe .jfif .gif .webp .avif .heic .heif .jxl .jp2 "
         ".tif .tiff .bmp .tga .exr .dpx .psd .qoi .ico .ppm .pgm .svg .svgz ",
         "is a picture; it plays as a scene, if its name ends as a picture's does"},
    [FILE_TYPE_CLIP] =
        {".mp4 .m4v .mov .qt .mkv .webm .avi .wmv .flv .ogv .mpg .mpeg .m2v .vob .ts "
         ".mts .m2ts .mxf .dv .3gp .y4m ",
         "is a clip; it plays as a scene, if its name ends as a clip's does"},
    [FILE_TYPE_SOUND] =
        {".wav .aif .aiff .aifc .flac .mp3 .mp2 .m4a .m4b .aac .ogg .oga .opus .wma "
         ".caf .mka .ac3 .wv ",
         "is a sound file; play it with --audio"},
    [FILE_TYPE_FONT] = {".ttf .otf .ttc .otc .woff .woff2 .pfb ",
                        "is a font; name it as the 'font' of a text node"},
    [FILE_TYPE_MODEL] = {".glb .gltf .obj .ply .stl ",
                         "is a model; it plays as a scene, if its name ends as a model's does"},
    [FILE_TYPE_LUT] = {".cube ",
                       "is a colour look-up table; name it as the 'file' of a lut effect"},
    [FILE_TYPE_JOURNAL] = {"", "is a journal; 'myxo render' plays it into a file"},
    [FILE_TYPE_ARCHIVE] = {".zip .rar .7z .tar .gz .tgz .xz .bz2 .zst ",
                           "is an archive; unpack it first"},
    [FILE_TYPE_PDF] = {".pdf .ai .eps ",
                       "is a PDF or PostScript file; export the picture in it as SVG or PNG"},
    [FILE_TYPE_OTHER_MODEL] = {".fbx .blend .dae .3ds .3mf .c4d .max .usd .usdz .abc .step .stp ",
                               "is a kind of model that myxo cannot read; export it as .glb"},
    [FILE_TYPE_BINARY] = {"", "is a binary file, of no kind that myxo knows"},
};

// The first that matches counts, so a container's brands come before the container.
static const struct {
    size_t offset;
    const char *bytes;
    FileType type;
} SIGNATURES[] = {
    {0, JOURNAL_MAGIC, FILE_TYPE_JOURNAL},
    {0, "\x89PNG", FILE_TYPE_PICTURE},
    {0, "\xFF\xD8\xFF", FILE_TYPE_PICTURE},
    {0, "GIF8", FILE_TYPE_PICTURE},
    {0, "<svg", FILE_TYPE_PICTURE},
    {8, "WEBPVP8", FILE_TYPE_PICTURE},
    {4, "ftypavi", FILE_TYPE_PICTURE},
    {4, "ftyphei", FILE_TYPE_PICTURE},
    {4, "ftypM4A", FILE_TYPE_SOUND},
    {4, "ftyp", FILE_TYPE_CLIP},
    {0, "\x1A\x45\xDF\xA3", FILE_TYPE_CLIP},
    {8, "WAVEfmt", FILE_TYPE_SOUND},
    {0, "fLaC", FILE_TYPE_SOUND},
    {0, "OggS", FILE_TYPE_SOUND},
    {0, "ID3", FILE_TYPE_SOUND},
    {0, "glTF\x02", FILE_TYPE_MODEL},
    {0, "PK\x03\x04", FILE_TYPE_ARCHIVE},
    {0, "\x1F\x8B", FILE_TYPE_ARCHIVE},
    {0, "%PDF-", FILE_TYPE_PDF},
};

const char *file_type_endings(FileType type) {
    return TYPES[type].endings;
}

bool path_has_ending(const char *path, const char *endings) {
    const char *dot = strrchr(path_name(path), '.');
    char ending[16];
    return dot && text_put(ending, sizeof ending, "%s ", dot) && text_find(endings, ending);
}

FileType file_type_of_name(const char *path) {
    for (int type = 0; type < ARRAY_LENGTH(TYPES); type++) {
        if (path_has_ending(path, TYPES[type].endings)) {
            return (FileType)type;
        }
    }
    return FILE_TYPE_TEXT;
}

// UTF-16 is full of zeros, and is text all the same.
static bool is_wide_text(const unsigned char *bytes, size_t size) {
    enum { SAMPLE = 16 };
    if (size >= 2 && bytes[0] + bytes[1] == 0xFF + 0xFE) {
        return true; // the byte order mark, either way round
    }
    bool is_wide = true;
    for (size_t i = 0; i + 1 < size && i < SAMPLE; i += 2) {
        int letter = bytes[i] | bytes[i + 1];
        is_wide &= (!bytes[i] || !bytes[i + 1]) && (isprint(letter) || isspace(letter));
    }
    return is_wide;
}

// A stray control character or two is a mistake in a text, which its reader will point at.
static bool is_binary(const unsigned char *bytes, size_t size) {
    enum { SAMPLE = 1024, BYTES_PER_STRAY = 32, FEW = 2 };
    size_t sampled = size < SAMPLE ? size : SAMPLE;
    size_t controls = 0;
    for (size_t i = 0; i < sampled; i++) {
        controls += iscntrl(bytes[i]) && !isspace(bytes[i]);
    }
    return controls > FEW + sampled / BYTES_PER_STRAY && !is_wide_text(bytes, size);
}

FileType file_type_of_bytes(const char *bytes, size_t size) {
    for (int i = 0; i < ARRAY_LENGTH(SIGNATURES); i++) {
        size_t length = strlen(SIGNATURES[i].bytes);
        if (SIGNATURES[i].offset + length <= size &&
            memcmp(bytes + SIGNATURES[i].offset, SIGNATURES[i].bytes, length) == 0) {
            return SIGNATURES[i].type;
        }
    }
    return is_binary((const unsigned char *)bytes, size) ? FILE_TYPE_BINARY : FILE_TYPE_TEXT;
}

bool file_type_may_fit(const char *path, const char *bytes, size_t size) {
    // Formats that start as another type does.
    static const char *const LOOK_LIKE[ARRAY_LENGTH(TYPES)] = {
        [FILE_TYPE_TEXT] = ".svg .ppm .pgm .y4m .gltf .obj .ply .stl .cube ",
        [FILE_TYPE_CLIP] = ".avif .heic .heif ",
        [FILE_TYPE_SOUND] = ".ogv ",
        [FILE_TYPE_ARCHIVE] = ".svgz ",
    };
    FileType named = file_type_of_name(path);
    FileType found = file_type_of_bytes(bytes, size);
    if (found == named || (LOOK_LIKE[found] && path_has_ending(path, LOOK_LIKE[found]))) {
        return true;
    }
    // Many formats have no signature here, and a plain white picture can pass for text.
    bool is_unknown =
        found == FILE_TYPE_BINARY || (found == FILE_TYPE_TEXT && memchr(bytes, 0, size));
    return is_unknown && named != FILE_TYPE_TEXT &&
           !path_has_ending(
               path,
               ".png .apng .jpg .jpeg .jpe .jfif .gif .webp .svg .mkv .webm .glb .gltf .cube ");
}

bool path_is_media(const char *path) {
    FileType type = file_type_of_name(path);
    return type == FILE_TYPE_PICTURE || type == FILE_TYPE_CLIP || type == FILE_TYPE_MODEL;
}

bool path_is_resource(const char *path) {
    FileType type = file_type_of_name(path);
    return type == FILE_TYPE_FONT || type == FILE_TYPE_LUT;
}

bool font_name_is_file(const char *name) {
    return path_has_folder(name) || path_has_ending(name, ".ttf .otf .ttc ");
}

const char *file_type_explain(FileType type) {
    return TYPES[type].explanation;
}

const char *file_type_name(FileType type) {
    return type == FILE_TYPE_PICTURE ? "picture"
           : type == FILE_TYPE_CLIP  ? "clip"
           : type == FILE_TYPE_FONT  ? "font"
           : type == FILE_TYPE_MODEL ? "model"
           : type == FILE_TYPE_LUT   ? "lut"
                                     : "text";
}
