#include "cli/render_flags.h"

#include "engine/offline_output.h"

RenderFormat render_flags_format(const Options *options) {
    RenderFormat format = {.has_alpha = options->alpha};
    if (options->codec) {
        video_codec_find(options->codec, &format.codec, &(Reason){0});
    }
    return format;
}

const char *render_flags_sound(const Options *options) {
    return options->audio && !text_same(options->audio, "none") ? options->audio : NULL;
}

double render_flags_end(const Options *options) {
    return options->seconds > 0 ? options->from + options->seconds : options->to;
}

static bool check_journal(const Options *options, Reason *reason) {
    bool sets_values = false;
    for (int i = 0; i < options->assignments.count; i++) {
        sets_values |= !text_same(options->assignments.items[i], WITHOUT_FLASH_LIMIT);
    }
    if (sets_values || options->seed > 0) {
        return refuse(reason, "a journal has its own values and seed; leave out --set and --seed");
    }
    if (options->look_ahead || options->first_beat != UNSAID_TIME) {
        return refuse(reason,
                      "a journal has its own beats; leave out --look-ahead and --first-beat");
    }
    if (options->output_name) {
        return refuse(reason, "a journal is drawn as the whole canvas; leave out --output-name");
    }
    return !(options->loop || options->supersample > 1 || options->motion_blur > 1) ||
           refuse(reason, "a journal is drawn as the night was; leave out --loop, "
                          "--supersample and --motion-blur");
}

static bool check_scene(const Options *options, Reason *reason) {
    if (options->audio_at > 0 || options->lead_in > 0) {
        return refuse(reason, "%s is for a journal",
                      options->lead_in > 0 ? "--lead-in" : "--audio-at");
    }
    if (options->frames > 0 && options->to > 0) {
        return refuse(reason, "choose one of --frames and --to");
    }
    if (options->loop && (options->frames > 0 || render_flags_end(options) > 0)) {
        return refuse(reason,
                      "a loop is as long as --bars; leave out --frames, --seconds and --to");
    }
    return !options->loop || frame_writer_takes_all(options->output) ||
           refuse(reason, "a loop needs a video, or numbered pictures such as loop/%%05d.png");
}

bool render_flags_check(const Options *options, bool is_journal, Reason *reason) {
    if (options->frames > 0 && options->seconds > 0) {
        return refuse(reason, "choose one of --frames and --seconds");
    }
    if (options->to > 0 && (options->seconds > 0 || options->to <= options->from)) {
        return refuse(reason, "--to must come after --from, and in place of --seconds");
    }
    if (!options->loop && (options->loop_bars > 0 || options->blend > 0)) {
        return refuse(reason, "--bars and --blend are for --loop");
    }
    if (options->shutter > 0 && options->motion_blur == 0) {
        return refuse(reason, "--shutter is for --motion-blur");
    }
    if (options->codec && !video_codec_find(options->codec, &(VideoCodec){0}, reason)) {
        return false;
    }
    return is_journal ? check_journal(options, reason) : check_scene(options, reason);
}
