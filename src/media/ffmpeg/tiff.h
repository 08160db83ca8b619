// The tags of a TIFF file, or of Exif, which is a TIFF without a picture.
#pragma once

typedef enum {
    TIFF_COMPRESSION = 0x103,
    TIFF_COLOR_MODEL = 0x106,
    TIFF_ORIENTATION = 0x112
} TiffTag;

// From the first such block in the file: at its start, or after the mark that a JPEG, HEIC, PNG or
// WebP puts before its Exif. 0 if there is none.
int tiff_find_number(const char *path, TiffTag tag);
