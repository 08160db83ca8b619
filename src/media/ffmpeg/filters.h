// A chain of FFmpeg's filters on pictures.
#pragma once

#include <libavfilter/avfilter.h>
#include <stdbool.h>

typedef struct {
    AVFilterGraph *graph;
    AVFilterContext *source;
    AVFilterContext *sink;
} Filters;

// For pictures of the kind and size of `like`.
Filters filters_create(const char *description, const AVFrame *like, AVRational time_base);
// One that is zero is left alone.
void filters_free(Filters *filters);

void filters_put(const Filters *filters, const AVFrame *frame);
// `time` is that of the last frame's end, or AV_NOPTS_VALUE.
void filters_end(const Filters *filters, int64_t time);
// False if it needs more, or has ended.
bool filters_take(const Filters *filters, AVFrame *frame);
