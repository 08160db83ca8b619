#include "media/ffmpeg/filters.h"

#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavutil/pixdesc.h>

#include "media/ffmpeg/job.h"

Filters filters_create(const char *description, const AVFrame *like, AVRational time_base) {
    Filters filters = {.graph = job_check_memory(avfilter_graph_alloc())};
    char *whole = text_format(
        "buffer@in=video_size=%dx%d:pix_fmt=%s:time_base=%d/%d,%s,buffersink@out", like->width,
        like->height, av_get_pix_fmt_name(like->format), time_base.num, time_base.den, description);
    AVFilterInOut *inputs = NULL;
    AVFilterInOut *outputs = NULL;
    job_check(avfilter_graph_parse2(filters.graph, whole, &inputs, &outputs));
    job_check(avfilter_graph_config(filters.graph, NULL));
    filters.source = avfilter_graph_get_filter(filters.graph, "buffer@in");
    filters.sink = avfilter_graph_get_filter(filters.graph, "buffersink@out");
    free(whole);
    return filters;
}

void filters_free(Filters *filters) {
    avfilter_graph_free(&filters->graph);
}

void filters_put(const Filters *filters, const AVFrame *frame) {
    job_check(av_buffersrc_write_frame(filters->source, frame));
}

void filters_end(const Filters *filters, int64_t time) {
    job_check(av_buffersrc_close(filters->source, time, 0));
}

bool filters_take(const Filters *filters, AVFrame *frame) {
    av_frame_unref(frame);
    int result = av_buffersink_get_frame(filters->sink, frame);
    return result != AVERROR(EAGAIN) && result != AVERROR_EOF && job_check(result) >= 0;
}
