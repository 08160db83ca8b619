#include "media/ffmpeg/job.h"

#include <libavutil/avutil.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "media/protocol.h"

static atomic_int container_errors;

static void on_log(void *source, int level, const char *format, va_list arguments) {
    if (level > AV_LOG_ERROR) {
        return;
    }
    const AVClass *class = source ? *(const AVClass **)source : NULL;
    container_errors += class && text_same(class->class_name, "AVFormatContext");
    // FFmpeg refuses the largest pictures by itself, and only its log tells how large they were.
    if (text_starts_with(format, "Picture size %ux%u")) {
        unsigned width = va_arg(arguments, unsigned);
        unsigned height = va_arg(arguments, unsigned);
        if (width > 0 && height > 0 && width <= INT_MAX && height <= INT_MAX) {
            job_check_size((int)width, (int)height);
        }
    }
}

void job_begin(void) {
    av_log_set_callback(on_log);
}

void job_fail(const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\n%.*s\n", (int)strcspn(line, "\r\n"), line);
    _Exit(EXIT_FAILURE);
}

int job_check(int result) {
    if (result == AVERROR(ENOMEM)) {
        job_fail("it needs more memory than the limit allows");
    }
    if (result < 0) {
        job_fail("%s", av_err2str(result));
    }
    return result;
}

void *job_check_memory(void *allocation) {
    job_check(allocation ? 0 : AVERROR(ENOMEM));
    return allocation;
}

void job_check_size(int width, int height) {
    if (width > MOST_PICTURE_SIDE || height > MOST_PICTURE_SIDE) {
        job_fail("it is %dx%d, over the limit of %d a side", width, height, MOST_PICTURE_SIDE);
    }
    if ((int64_t)width * height > MOST_PICTURE_MEGAPIXELS * INT64_C(1000000)) {
        job_fail("it is %dx%d, over the limit of %d megapixels", width, height,
                 MOST_PICTURE_MEGAPIXELS);
    }
}

int job_container_errors(void) {
    return container_errors;
}

void job_answer(const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, stdout) != size || fflush(stdout) != 0) {
        job_fail("myxo has gone");
    }
}
