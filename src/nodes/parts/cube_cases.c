#include "nodes/parts/cube_cases.h"

#include <assert.h>
#include <stdbool.h>

enum { EDGES = 12, FACES = 6, NO_EDGE = -1 };

// The surface's outline on the cube: directed segments from edge to edge.
typedef struct {
    int next[EDGES];
    int faces[EDGES]; // a bit for each of the edge's two faces
} Outline;

static int edge_between(int first, int second) {
    int axis = (first ^ second) >> 1;
    return axis << 2 | (first >> (axis + 1) % 3 & 1) | (first >> (axis + 2) % 3 & 1) << 1;
}

// Counts round the face anticlockwise, seen from outside the cube.
static int face_corner(int face, int turn) {
    int axis = face >> 1;
    int side = face & 1;
    int along = (turn + 1) >> 1 & 1;
    int across = turn >> 1 & 1;
    return side << axis | (side ? along : across) << (axis + 1) % 3 |
           (side ? across : along) << (axis + 2) % 3;
}

// Cuts off each stretch of inside corners by itself. That depends on the face alone, so the two
// cubes that share it agree, and the mesh has no holes.
static void trace_face(Outline *outline, int inside, int face) {
    for (int turn = 0; turn < 4; turn++) {
        int from = face_corner(face, turn);
        int to = face_corner(face, turn + 1);
        outline->faces[edge_between(from, to)] |= 1 << face;
        if (!(inside >> from & 1) && inside >> to & 1) {
            int last = turn + 1;
            while (inside >> face_corner(face, last + 1) & 1) {
                last++;
            }
            outline->next[edge_between(from, to)] =
                edge_between(face_corner(face, last), face_corner(face, last + 1));
        }
    }
}

// A diagonal that lay in a face could meet its twin from the next cube, and pinch the mesh.
static bool can_fan_from(const Outline *outline, int apex) {
    const int *next = outline->next;
    for (int edge = next[next[apex]]; next[edge] != apex; edge = next[edge]) {
        if (outline->faces[edge] & outline->faces[apex]) {
            return false;
        }
    }
    return true;
}

uint64_t cube_case_triangles(int inside) {
    Outline outline = {0};
    for (int edge = 0; edge < EDGES; edge++) {
        outline.next[edge] = NO_EDGE;
    }
    for (int face = 0; face < FACES; face++) {
        trace_face(&outline, inside, face);
    }
    uint64_t triangles = 0;
    int count = 0;
    int *next = outline.next;
    for (int apex = 0; apex < EDGES; apex++) {
        if (next[apex] == NO_EDGE || !can_fan_from(&outline, apex)) {
            continue;
        }
        int edge = next[apex];
        while (next[edge] != apex) {
            assert(count < CUBE_MOST_TRIANGLES);
            int following = next[edge];
            triangles |= (uint64_t)(apex | edge << 4 | following << 8) << 12 * count++;
            next[edge] = NO_EDGE;
            edge = following;
        }
        next[edge] = next[apex] = NO_EDGE;
    }
    return triangles | (uint64_t)count << 60;
}
