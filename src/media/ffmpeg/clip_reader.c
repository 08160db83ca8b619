#include "media/ffmpeg/clip_reader.h"

#include <math.h>

#include "media/ffmpeg/job.h"
#include "media/ffmpeg/versions.h"

// Matroska rounds times to a millisecond, which would put every third frame a tick late.
static const double TIME_ROUNDING = 0.00101;

// Gives a frame for each field of those that are interlaced. It starts at the first of them.
static bool read_progressive(ClipReader *reader, AVFrame *frame, AVRational *time_base) {
    Filters *deinterlacer = &reader->deinterlacer;
    while (!deinterlacer->graph || !filters_take(deinterlacer, frame)) {
        if (reader->is_drained) {
            return false;
        }
        reader->is_drained = !input_read(&reader->input, frame);
        frame->pts = frame->best_effort_timestamp;
        *time_base = reader->input.stream->time_base;
        if (!deinterlacer->graph && (reader->is_drained || !frame_is_interlaced(frame))) {
            return !reader->is_drained;
        }
        const AVFilterLink *link = deinterlacer->graph ? deinterlacer->source->outputs[0] : NULL;
        if (!link || (!reader->is_drained && (link->w != frame->width || link->h != frame->height ||
                                              link->format != frame->format))) {
            filters_free(deinterlacer);
            *deinterlacer = filters_create("bwdif=deint=interlaced", frame, *time_base);
        }
        if (reader->is_drained) {
            filters_end(deinterlacer, AV_NOPTS_VALUE);
        } else {
            filters_put(deinterlacer, frame);
        }
    }
    *time_base = deinterlacer->sink->inputs[0]->time_base;
    return true;
}

static double on_grid(const ClipReader *reader, double seconds) {
    double nearest = round(seconds / reader->usual_seconds) * reader->usual_seconds;
    return fabs(nearest - seconds) < TIME_ROUNDING ? nearest : seconds;
}

// A frame that has no time starts at `guess`.
static void read_ahead(ClipReader *reader, double guess) {
    AVFrame *picture = reader->ahead.picture;
    AVRational time_base = {0, 1};
    reader->has_ahead = read_progressive(reader, picture, &time_base);
    bool has_time = reader->has_ahead && picture->pts != AV_NOPTS_VALUE;
    double time = (double)picture->pts * av_q2d(time_base);
    reader->origin = !isnan(reader->origin) ? reader->origin : has_time ? time : 0;
    time += reader->shift - reader->origin;
    if (has_time && isfinite(guess) && input_is_jump(&reader->input, time - guess)) {
        reader->shift += guess - time;
        time = guess;
    }
    reader->ahead.start = has_time ? on_grid(reader, time) : guess;
}

static void start_over(ClipReader *reader, double guess) {
    filters_free(&reader->deinterlacer);
    reader->is_drained = false;
    reader->shift = 0;
    read_ahead(reader, guess);
}

void clip_reader_open(ClipReader *reader, const char *path) {
    *reader = (ClipReader){{path, .type = AVMEDIA_TYPE_VIDEO},
                           .origin = NAN,
                           .ahead.picture = job_check_memory(av_frame_alloc())};
    Input *input = &reader->input;
    input_open(input);
    AVRational rate = av_guess_frame_rate(input->container, input->stream, NULL);
    reader->usual_seconds = rate.num > 0 && rate.den > 0 ? av_q2d(av_inv_q(rate)) : 1.0 / 25;
    double end = 0;
    if (!input->is_camera) {
        end = input_find_end(input, &reader->is_cut_off);
        input_open(input);
    }
    start_over(reader, 0);
    if (!reader->has_ahead) {
        job_fail(input->is_camera ? "no picture comes from it"
                                  : "it is damaged or cut off: no picture comes from it");
    }
    end = on_grid(reader, end - reader->origin);
    reader->length = input->is_camera ? 0 : end > 0 ? end : reader->usual_seconds;
}

bool clip_reader_next(ClipReader *reader, TimedFrame *frame) {
    if (reader->input.is_camera && !reader->has_ahead) {
        read_ahead(reader, 0);
    }
    if (!reader->has_ahead) {
        return false;
    }
    av_frame_unref(frame->picture);
    av_frame_move_ref(frame->picture, reader->ahead.picture);
    frame->start = reader->ahead.start;
    if (reader->input.is_camera) { // to look ahead would make it late
        reader->has_ahead = false;
        return true;
    }
    double usual_end = frame->start + reader->usual_seconds;
    read_ahead(reader, usual_end);
    if (!reader->has_ahead && reader->input.has_jumps) {
        reader->length = usual_end;
    }
    double end = reader->has_ahead ? reader->ahead.start : reader->length;
    frame->end = end > frame->start ? end : usual_end;
    return true;
}

void clip_reader_seek(ClipReader *reader, double seconds) {
    // Some containers land past the key frame, so each try starts further back.
    for (int tries = 0; input_seek(&reader->input, reader->origin + seconds); tries++) {
        start_over(reader, INFINITY);
        if (reader->has_ahead && reader->ahead.start <= seconds + TIME_ROUNDING) {
            return;
        }
        if (seconds == 0) {
            break;
        }
        seconds = fmax(seconds - exp2(tries - 1), 0);
    }
    input_open(&reader->input);
    start_over(reader, 0);
}
