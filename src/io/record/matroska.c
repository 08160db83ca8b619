#include "io/record/matroska.h"

#include <math.h>
#include <string.h>

#include "io/record/soundtrack.h"

enum {
    EBML = 0x1a45dfa3,
    DOC_TYPE = 0x4282,
    SEGMENT = 0x18538067,
    INFO = 0x1549a966,
    TIMESTAMP_SCALE = 0x2ad7b1,
    TRACKS = 0x1654ae6b,
    TRACK_ENTRY = 0xae,
    TRACK_NUMBER = 0xd7,
    TRACK_TYPE = 0x83,
    CODEC_ID = 0x86,
    DEFAULT_DURATION = 0x23e383,
    VIDEO = 0xe0,
    PIXEL_WIDTH = 0xb0,
    PIXEL_HEIGHT = 0xba,
    FOURCC = 0x2eb524,
    AUDIO = 0xe1,
    SAMPLING_FREQUENCY = 0xb5,
    CHANNELS = 0x9f,
    BIT_DEPTH = 0x6264,
    CLUSTER = 0x1f43b675,
    TIMESTAMP = 0xe7,
    SIMPLE_BLOCK = 0xa3,
};
enum { STAMPS_A_SECOND = 1000000, NANOSECONDS = 1000000000, SIZE_BYTES = 8, KEY_FRAME = 0x80 };
static const uint64_t SIZE_MARK = 1ULL << 56, UNKNOWN_SIZE = (1ULL << 56) - 1;

static void put_big_endian(MatroskaHeader *header, uint64_t number, int bytes) {
    while (bytes-- > 0) {
        header->bytes[header->size++] = (uint8_t)(number >> 8 * bytes);
    }
}

// Gives where its contents start.
static size_t open_element(MatroskaHeader *header, uint32_t id) {
    put_big_endian(header, id, 4 - __builtin_clz(id) / 8);
    put_big_endian(header, SIZE_MARK | UNKNOWN_SIZE, SIZE_BYTES);
    return header->size;
}

// `more` bytes of it are still to come.
static void close_element(MatroskaHeader *header, size_t start, size_t more) {
    size_t end = header->size;
    header->size = start - SIZE_BYTES;
    put_big_endian(header, SIZE_MARK | (end - start + more), SIZE_BYTES);
    header->size = end;
}

static void put_number(MatroskaHeader *header, uint32_t id, uint64_t number) {
    size_t start = open_element(header, id);
    put_big_endian(header, number, sizeof number);
    close_element(header, start, 0);
}

static void put_text(MatroskaHeader *header, uint32_t id, const char *text) {
    size_t start = open_element(header, id);
    for (; *text; text++) {
        put_big_endian(header, (uint8_t)*text, 1);
    }
    close_element(header, start, 0);
}

// Each track's number is also its type.
static size_t open_track(MatroskaHeader *header, int track, const char *codec) {
    size_t start = open_element(header, TRACK_ENTRY);
    put_number(header, TRACK_NUMBER, (uint64_t)track);
    put_number(header, TRACK_TYPE, (uint64_t)track);
    put_text(header, CODEC_ID, codec);
    return start;
}

static void put_tracks(MatroskaHeader *header, int width, int height) {
    size_t track = open_track(header, TRACK_PICTURE, "V_UNCOMPRESSED");
    put_number(header, DEFAULT_DURATION, NANOSECONDS / RECORDED_FPS);
    size_t details = open_element(header, VIDEO);
    put_number(header, PIXEL_WIDTH, (uint64_t)width);
    put_number(header, PIXEL_HEIGHT, (uint64_t)height);
    put_text(header, FOURCC, "NV12");
    close_element(header, details, 0);
    close_element(header, track, 0);

    uint64_t rate = 0;
    memcpy(&rate, &(double){SOUNDTRACK_RATE}, sizeof rate);
    track = open_track(header, TRACK_SOUND, "A_PCM/INT/LIT");
    details = open_element(header, AUDIO);
    put_number(header, SAMPLING_FREQUENCY, rate);
    put_number(header, CHANNELS, SOUNDTRACK_CHANNELS);
    put_number(header, BIT_DEPTH, 16);
    close_element(header, details, 0);
    close_element(header, track, 0);
}

MatroskaHeader matroska_opening(int width, int height) {
    MatroskaHeader header = {0};
    size_t start = open_element(&header, EBML);
    put_text(&header, DOC_TYPE, "matroska");
    close_element(&header, start, 0);
    open_element(&header, SEGMENT); // and it stays open
    start = open_element(&header, INFO);
    put_number(&header, TIMESTAMP_SCALE, NANOSECONDS / STAMPS_A_SECOND);
    close_element(&header, start, 0);
    start = open_element(&header, TRACKS);
    put_tracks(&header, width, height);
    close_element(&header, start, 0);
    return header;
}

MatroskaHeader matroska_block(int track, double seconds, size_t size) {
    MatroskaHeader header = {0};
    size_t cluster = open_element(&header, CLUSTER);
    put_number(&header, TIMESTAMP, (uint64_t)llround(seconds * STAMPS_A_SECOND));
    size_t block = open_element(&header, SIMPLE_BLOCK);
    put_big_endian(&header, 0x80 | (uint64_t)track, 1);
    put_big_endian(&header, 0, 2); // after the cluster's time
    put_big_endian(&header, KEY_FRAME, 1);
    close_element(&header, block, size);
    close_element(&header, cluster, size);
    return header;
}
