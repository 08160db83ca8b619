#include "io/dmx/packet.h"

#include <string.h>

static const char ARTNET_ID[8] = "Art-Net";
static const char OWN_NAME[] = "myxo";

// Where the fields are. Art-Net's opcode, universe and port have their low byte first.
enum { ART_OPCODE = 8, ART_VERSION = 10, ART_SEQUENCE = 12, ART_PHYSICAL = 13 };
enum { ART_UNIVERSE = 14, ART_COUNT = 16, ART_LEVELS = 18, ART_POLL_SIZE = 14 };
enum { OP_POLL = 0x2000, OP_POLL_REPLY = 0x2100, OP_DMX = 0x5000, ARTNET_VERSION = 14 };
// Art-Net does not name its sender, so myxo's packets claim an input that no desk has.
enum { OWN_PHYSICAL = 0xed };

enum { ROOT_LAYER = 16, ROOT_VECTOR = 18, CID = 22, FRAMING_LAYER = 38, FRAMING_VECTOR = 40 };
enum { SOURCE_NAME = 44, PRIORITY = 108, SEQUENCE = 111, OPTIONS = 112, UNIVERSE = 113 };
enum { DMP_LAYER = 115, DMP_VECTOR = 117, VALUE_COUNT = 123, START_CODE = 125, LEVELS = 126 };
enum { OPTION_PREVIEW = 0x80, OPTION_TERMINATED = 0x40, LAYER_FLAGS = 0x7000 };
static const uint8_t PREAMBLE[ROOT_LAYER] = "\0\x10\0\0ASC-E1.17";
static const uint8_t ROOT_DATA[] = {0, 0, 0, 4};
static const uint8_t FRAMING_DATA[] = {0, 0, 0, 2};
static const uint8_t SET_PROPERTIES[] = {2, 0xa1, 0, 0, 0, 1}; // from address 0, in steps of 1

static int high_first(const uint8_t *at) {
    return at[0] << 8 | at[1];
}

static int low_first(const uint8_t *at) {
    return at[1] << 8 | at[0];
}

static void put_high_first(uint8_t *at, int number) {
    at[0] = (uint8_t)(number >> 8);
    at[1] = (uint8_t)number;
}

static void put_low_first(uint8_t *at, int number) {
    at[0] = (uint8_t)number;
    at[1] = (uint8_t)(number >> 8);
}

static DmxPacket read_artnet(const uint8_t *bytes, size_t size) {
    if (size < ART_POLL_SIZE || memcmp(bytes, ARTNET_ID, sizeof ARTNET_ID) != 0 ||
        high_first(bytes + ART_VERSION) < ARTNET_VERSION) {
        return (DmxPacket){0};
    }
    int opcode = low_first(bytes + ART_OPCODE);
    if (opcode != OP_DMX || size < ART_LEVELS) {
        return (DmxPacket){.kind = opcode == OP_POLL ? PACKET_POLL : PACKET_OTHER};
    }
    return (DmxPacket){PACKET_LEVELS,
                       .source = {bytes[ART_PHYSICAL]},
                       .is_from_myxo = bytes[ART_PHYSICAL] == OWN_PHYSICAL,
                       .universe = low_first(bytes + ART_UNIVERSE),
                       .priority = USUAL_PRIORITY,
                       .sequence = bytes[ART_SEQUENCE],
                       .levels = bytes + ART_LEVELS,
                       .count = high_first(bytes + ART_COUNT)};
}

static DmxPacket read_sacn(const uint8_t *bytes, size_t size) {
    if (size < LEVELS || memcmp(bytes, PREAMBLE, sizeof PREAMBLE) != 0 ||
        memcmp(bytes + ROOT_VECTOR, ROOT_DATA, sizeof ROOT_DATA) != 0 ||
        memcmp(bytes + FRAMING_VECTOR, FRAMING_DATA, sizeof FRAMING_DATA) != 0 ||
        memcmp(bytes + DMP_VECTOR, SET_PROPERTIES, sizeof SET_PROPERTIES) != 0) {
        return (DmxPacket){0};
    }
    bool is_live = bytes[START_CODE] == 0 && !(bytes[OPTIONS] & OPTION_PREVIEW);
    DmxPacket packet = {bytes[OPTIONS] & OPTION_TERMINATED ? PACKET_END
                        : is_live                          ? PACKET_LEVELS
                                                           : PACKET_OTHER,
                        .is_from_myxo = memcmp(bytes + SOURCE_NAME, OWN_NAME, sizeof OWN_NAME) == 0,
                        .universe = high_first(bytes + UNIVERSE),
                        .priority = bytes[PRIORITY],
                        .sequence = bytes[SEQUENCE],
                        .levels = bytes + LEVELS,
                        .count = high_first(bytes + VALUE_COUNT) - 1};
    memcpy(packet.source, bytes + CID, sizeof packet.source);
    return packet;
}

DmxPacket dmx_packet_read(DmxProtocol protocol, const uint8_t *bytes, size_t size) {
    DmxPacket packet = (protocol == PROTOCOL_ARTNET ? read_artnet : read_sacn)(bytes, size);
    packet.protocol = protocol;
    bool is_valid = !packet.levels || (packet.count >= 0 && packet.count <= DMX_CHANNELS &&
                                       packet.count <= bytes + size - packet.levels &&
                                       packet.universe >= DMX_PROTOCOLS[protocol].first_universe &&
                                       packet.universe <= DMX_PROTOCOLS[protocol].last_universe &&
                                       packet.priority <= HIGHEST_PRIORITY);
    return is_valid ? packet : (DmxPacket){0};
}

static void begin_artnet(uint8_t *bytes, int opcode, size_t size) {
    memset(bytes, 0, size);
    memcpy(bytes, ARTNET_ID, sizeof ARTNET_ID);
    put_low_first(bytes + ART_OPCODE, opcode);
}

static size_t write_artnet(const DmxPacket *packet, uint8_t *bytes) {
    begin_artnet(bytes, OP_DMX, ART_LEVELS);
    put_high_first(bytes + ART_VERSION, ARTNET_VERSION);
    bytes[ART_SEQUENCE] = packet->sequence;
    bytes[ART_PHYSICAL] = OWN_PHYSICAL;
    put_low_first(bytes + ART_UNIVERSE, packet->universe);
    put_high_first(bytes + ART_COUNT, packet->count);
    return ART_LEVELS;
}

static size_t write_sacn(const DmxPacket *packet, uint8_t *bytes) {
    int size = LEVELS + packet->count;
    memset(bytes, 0, LEVELS);
    memcpy(bytes, PREAMBLE, sizeof PREAMBLE);
    put_high_first(bytes + ROOT_LAYER, LAYER_FLAGS | (size - ROOT_LAYER));
    memcpy(bytes + ROOT_VECTOR, ROOT_DATA, sizeof ROOT_DATA);
    memcpy(bytes + CID, packet->source, sizeof packet->source);
    put_high_first(bytes + FRAMING_LAYER, LAYER_FLAGS | (size - FRAMING_LAYER));
    memcpy(bytes + FRAMING_VECTOR, FRAMING_DATA, sizeof FRAMING_DATA);
    memcpy(bytes + SOURCE_NAME, OWN_NAME, sizeof OWN_NAME);
    bytes[PRIORITY] = (uint8_t)packet->priority;
    bytes[SEQUENCE] = packet->sequence;
    bytes[OPTIONS] = packet->kind == PACKET_END ? OPTION_TERMINATED : 0;
    put_high_first(bytes + UNIVERSE, packet->universe);
    put_high_first(bytes + DMP_LAYER, LAYER_FLAGS | (size - DMP_LAYER));
    memcpy(bytes + DMP_VECTOR, SET_PROPERTIES, sizeof SET_PROPERTIES);
    put_high_first(bytes + VALUE_COUNT, 1 + packet->count);
    return LEVELS;
}

size_t dmx_packet_write(const DmxPacket *packet, uint8_t bytes[LARGEST_DMX_PACKET]) {
    size_t header =
        (packet->protocol == PROTOCOL_ARTNET ? write_artnet : write_sacn)(packet, bytes);
    memcpy(bytes + header, packet->levels, (size_t)packet->count);
    return header + (size_t)packet->count;
}

size_t artnet_write_poll_reply(uint32_t own_host, int universe, int index,
                               uint8_t bytes[LARGEST_DMX_PACKET]) {
    enum { HOST = 10, PORT = 14, NET = 18, SUB_NET = 19, OEM = 20, SHORT_NAME = 26 };
    enum { LONG_NAME = 44, PORT_COUNT = 172, PORT_TYPE = 174, OUTPUT_STATUS = 182 };
    enum { OUTPUT_UNIVERSE = 190, BIND_HOST = 207, BIND_INDEX = 211, STATUS_2 = 212, SIZE = 239 };
    enum { OEM_UNKNOWN = 0xff, IS_OUTPUT = 0x80, IS_ACTIVE = 0x80, HAS_15_BIT_UNIVERSES = 0x08 };
    begin_artnet(bytes, OP_POLL_REPLY, SIZE);
    put_high_first(bytes + HOST, (int)(own_host >> 16));
    put_high_first(bytes + HOST + 2, (int)(own_host & 0xffff));
    put_low_first(bytes + PORT, DMX_PROTOCOLS[PROTOCOL_ARTNET].port);
    bytes[NET] = (uint8_t)(universe >> 8);
    bytes[SUB_NET] = universe >> 4 & 15;
    put_high_first(bytes + OEM, OEM_UNKNOWN);
    memcpy(bytes + SHORT_NAME, OWN_NAME, sizeof OWN_NAME);
    memcpy(bytes + LONG_NAME, OWN_NAME, sizeof OWN_NAME);
    put_high_first(bytes + PORT_COUNT, 1);
    bytes[PORT_TYPE] = IS_OUTPUT;
    bytes[OUTPUT_STATUS] = IS_ACTIVE;
    bytes[OUTPUT_UNIVERSE] = universe & 15;
    memcpy(bytes + BIND_HOST, bytes + HOST, sizeof own_host);
    bytes[BIND_INDEX] = (uint8_t)index;
    bytes[STATUS_2] = HAS_15_BIT_UNIVERSES;
    return SIZE;
}
