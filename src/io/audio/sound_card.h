// Playback, and capture from a card that no server shares. Any of these calls can hang with a
// frozen sound server, so they belong on a worker or in a child. Only one SoundCard may be open at
// a time.
#pragma once

#include "io/audio/input.h"

typedef struct SoundCard SoundCard;

// NULL unless a device matches better than `rival` and can be opened.
SoundCard *sound_card_open_input(const InputRequest *request, Match rival, Reason *reason);
// The default output, or NULL if there is none that takes this format.
SoundCard *sound_card_open_output(AudioFormat format);
void sound_card_close(SoundCard *card);

const char *sound_card_name(const SoundCard *card);
AudioFormat sound_card_format(const SoundCard *card);

// Neither waits. Reading gives the number of frames.
int sound_card_read(SoundCard *card, float *samples, int most_frames);
void sound_card_write(SoundCard *card, const float *samples, int frames);

void sound_card_list_inputs(TextList *names);
