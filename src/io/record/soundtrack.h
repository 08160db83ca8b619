// The sound that a show hears, laid out along the clock, for recordings to take as they need it.
// Gaps are silent, and a card's drift is taken up a sample at a time. Any thread may use it.
#pragma once

#include "media/protocol.h"

typedef struct Soundtrack Soundtrack;

// It takes the first two of the chosen channels.
Soundtrack *soundtrack_create(ChannelMask channels);
void soundtrack_destroy(Soundtrack *track);

// While it is not wanted, it ignores what it hears.
void soundtrack_want(Soundtrack *track, bool is_wanted);
// The samples end now.
void soundtrack_hear(Soundtrack *track, const float *samples, int frames, AudioFormat format);

// A place is the clock's seconds times the rate. Gives the number of frames that are there yet.
int soundtrack_read(Soundtrack *track, int64_t place, SoundFrame *frames, int most);
