// A clip without end, or a camera, decoded a few frames ahead by a process that a thread looks
// after. What cannot be played is tried again, and so is a file that has been saved.
#pragma once

#include "base/problems.h"
#include "media/video_frame.h"

typedef struct Decoder Decoder;

// A camera is refused unless `opens_cameras`. Frames come after the first seek.
Decoder *decoder_open(const char *path, bool opens_cameras);
// True once `decoder_destroy` would not have to wait.
bool decoder_ask_to_end(Decoder *decoder);
void decoder_destroy(Decoder *decoder);

// The next frame is the one that starts at `seconds` or, going backwards, ends there.
void decoder_seek(Decoder *decoder, double seconds, bool backwards);

// The same, but a clip that starts again does so from the last seek.
void decoder_turn(Decoder *decoder, double seconds, bool backwards);

// Lends a frame until another comes. False, and `frame` is left alone, if there is none yet or, if
// it `waits`, once the clip cannot be played.
bool decoder_next(Decoder *decoder, VideoFrame *frame, bool waits);

typedef enum { DECODER_NO_NEWS, DECODER_CUT_OFF, DECODER_FAILED, DECODER_MENDED } DecoderNews;

// Each piece of news comes once.
DecoderNews decoder_take_news(Decoder *decoder, Reason *reason);

// False if it would not play whole. It waits. A camera is not tried.
bool decoder_check(const char *path, Reason *reason);
