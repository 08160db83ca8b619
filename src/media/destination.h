// Where a live picture can go, and how ffmpeg is told to send it there.
#pragma once

#include "media/ffmpeg.h"
#include "os/file.h"

// Both give false, with a reason, for what is of no kind that we know.
bool destination_takes_file(const char *path, Reason *reason);
bool destination_takes_share(const char *to, Reason *reason);

// By the mark in its header.
bool destination_is_recording(const char *path);

// Of what a share writes to. An address is no file.
FileStatus destination_share_status(const char *to);

// For messages: an address without its password or stream key.
void destination_describe(const char *to, char *text, size_t size);

// It reads what io/record/matroska.h makes.
Process *destination_start(const char *to, bool is_file, Reason *reason);
