#include "nodes/video/playhead.h"

#include "base/maths.h"

static const double MOST_SECONDS_BEHIND = 1, SECONDS_TO_SEEK = 0.4;
static const double ROUNDING = 1e-6;

static bool skip(Playhead *playhead, int count, bool waits) {
    int skipped = 0;
    while (skipped < count && decoded_frames_next(playhead->decoded, &playhead->frame, waits)) {
        skipped++;
    }
    return skipped > 0;
}

static void seek(Playhead *playhead, int index) {
    decoded_frames_seek(playhead->decoded, index);
    playhead->is_placed = false;
    playhead->owed = 0;
}

static bool run_freely(Playhead *playhead, const Node *node, bool waits) {
    playhead->owed += node_number(node, "speed") * playhead->frame.fps / TICKS_PER_SECOND;
    int due = (int)(playhead->owed + ROUNDING);
    playhead->owed -= due;
    return skip(playhead, due, waits);
}

static bool follow_beat(Playhead *playhead, const Node *node, double beats, bool waits) {
    int length = playhead->frame.length;
    int wanted = (int)(fraction(node->signals->beat / beats + ROUNDING) * length) % length;
    int behind = (wanted - playhead->frame.index + length) % length;
    double each_second = length / beats * node->signals->bpm / 60;
    double lead = fmax(SECONDS_TO_SEEK * each_second, 1);
    playhead->is_early &= behind >= length - lead - 1;
    if (playhead->is_early) {
        return false;
    }
    bool is_long = length > 2 * MOST_SECONDS_BEHIND * each_second;
    if (!waits && is_long && behind > fmax(MOST_SECONDS_BEHIND * each_second, 2)) {
        seek(playhead, (int)(wanted + lead) % length);
        playhead->is_early = true;
        return false;
    }
    return skip(playhead, behind, waits);
}

bool playhead_tick(Playhead *playhead, const Node *node, bool waits) {
    double beats = node_number(node, "beats");
    if (playhead->frame.fps > 0 && beats == 0 && node_number(node, "restart") > 0) {
        seek(playhead, 0);
    }
    bool is_new = !playhead->is_placed;
    playhead->is_placed = playhead->is_placed || skip(playhead, 1, waits);
    if (!playhead->is_placed) {
        return false;
    }
    if (playhead->frame.fps == 0) {
        return skip(playhead, INT32_MAX, false) || is_new;
    }
    if (playhead->frame.length == 1 && playhead->frame.is_length_known) { // a still picture
        return is_new;
    }
    return beats > 0 ? follow_beat(playhead, node, beats, waits) || is_new
                     : is_new || run_freely(playhead, node, waits);
}
