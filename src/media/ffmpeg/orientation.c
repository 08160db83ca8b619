#include "media/ffmpeg/orientation.h"

#include <stdlib.h>

#include "media/ffmpeg/tiff.h"
#include "media/ffmpeg/versions.h"

Orientation orientation_of(const Input *input, const AVFrame *frame, const int32_t *matrix) {
    const AVFrameSideData *own = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
    matrix = matrix ? matrix
             : own  ? (const int32_t *)own->data
                    : stream_display_matrix(input->stream);
    if (matrix) { // it takes a point (x, y) of the file to (x m0 + y m3, x m1 + y m4) on the screen
        bool swaps = llabs(matrix[1]) > llabs(matrix[0]);
        return (Orientation){swaps, {matrix[swaps ? 1 : 0] < 0, matrix[swaps ? 3 : 4] < 0}};
    }
    bool is_still = input->is_strict || (input_is_picture(input) && !input->is_camera);
    // FFmpeg reads the Exif of only some formats, and of more with each version.
    int exif = is_still ? tiff_find_number(input->path, TIFF_ORIENTATION) : 0;
    return (Orientation){exif >= 5 && exif <= 8,
                         {exif == 2 || exif == 3 || exif == 7 || exif == 8,
                          exif == 3 || exif == 4 || exif == 6 || exif == 7}};
}
