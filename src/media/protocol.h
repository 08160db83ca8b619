// What passes between myxo and myxo-media, the program in media/ffmpeg. Its first argument names a
// job, and it answers on its standard output. If it fails, its last line of complaint says why.
#pragma once

#include <stdatomic.h>

#include "analysis/analyzer.h"
#include "media/video_frame.h"
#include "os/shared_memory.h"

#define MEDIA_PROGRAM "myxo-media"

// FFmpeg itself stops just above the second.
enum { MOST_PICTURE_SIDE = 16384, MOST_PICTURE_MEGAPIXELS = 260 };

// still PATH LONGEST PREMULTIPLIES WIDTH HEIGHT COVERS   Answers with this, and the pixels.
typedef struct {
    int width;
    int height;
    bool plays; // it is animated, or else is not in sRGB, and so is better shown as a clip
} StillAnswer;

// A model with more triangles than the first is simplified, and a cloud of points is thinned.
enum { MOST_MODEL_TRIANGLES = 300000, MOST_MODEL_VERTICES = 3 * MOST_MODEL_TRIANGLES };
enum { LONGEST_MODEL_TEXTURE = 4096, MOST_MODEL_PATH_BYTES = 1 << 20 };

// model PATH   Answers with this, the vertices, the triangles, the texture's pixels and the paths.
typedef struct {
    int vertex_count;
    int triangle_count;
    int texture_width;
    int texture_height;
    int path_bytes; // of the files that it has read, each ended by a zero
    char flaw[256]; // what it had to do without, or empty
} ModelAnswer;

// sound PATH LOOPS   Answers with these until one is final, and then with interleaved floats.
typedef struct {
    AudioFormat format;
    int64_t frames; // not counted if it loops
    bool is_cut_off;
    bool is_final;
} SoundAnswer;

// clip PATH   Answers with this, and then fills the queue for as long as it lives.
// pipewire-in NAME   The same, and answers again, with a new queue, when the format changes.
typedef struct {
    SharedMemoryName queue;
    int slot_count;
    FrameLayout layout;
    double length; // 0 for a camera
    bool is_cut_off;
} ClipAnswer;

enum { MOST_FRAME_SLOTS = 12 };

typedef struct {
    atomic_uint number; // frames count from 1; myxo writes 0 to give the slot back
    unsigned seek;      // which the frame follows from
    double start;
    double end;
    double length;
    bool is_only;
} FrameSlot;

// In shared memory.
typedef struct {
    atomic_uint pulse; // it stops if the decoder hangs
    atomic_uint seek;  // counts from 1, and is raised after the next two are set
    _Atomic double from;
    atomic_bool backwards;
    FrameSlot slots[MOST_FRAME_SLOTS];
    uint8_t pixels[];
} FrameQueue;

static inline size_t frame_queue_bytes(const ClipAnswer *clip) {
    return sizeof(FrameQueue) + (size_t)clip->slot_count * frame_bytes(&clip->layout);
}

// record TO WIDTH HEIGHT JOURNAL_SECONDS DAY_SECONDS, and share with the same   Take NV12 pictures,
// and sound, as parcels. render PATH WIDTH HEIGHT FPS FROM SECONDS CODEC ALPHA LOOP SOUND   Takes
// bare RGB or RGBA pictures, bottom row first.
enum { RECORDED_FPS = 60, SOUNDTRACK_RATE = 48000, SOUNDTRACK_CHANNELS = 2 };

typedef int16_t SoundFrame[SOUNDTRACK_CHANNELS];

// On the standard input, before its bytes.
typedef struct {
    int64_t picture;      // which frame of the video it is; those that are left out cost nothing
    int64_t sound_frames; // if it is sound, which has no gaps
} Parcel;

// pipewire-out NAME WIDTH HEIGHT   Takes pictures as parcels. Answers with this once the source is
// there, and whenever it changes.
typedef struct {
    bool is_watched;
} WatchedAnswer;

// pipewire-list   Answers with one of these for each source of pictures.
typedef struct {
    char name[256];
} SourceAnswer;

// codecs   Answers with this. A list has commas between its names.
typedef struct {
    char version[64];
    char recorder[64]; // the encoder that a recording would use; empty if none opens
    char missing_decoders[256];
    char missing_encoders[256];
} CodecsAnswer;
