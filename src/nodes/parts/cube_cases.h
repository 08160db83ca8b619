// The 256 cases of marching cubes, worked out from the cube's faces.
//
// Corner c lies at (c & 1, c >> 1 & 1, c >> 2), and is inside if the case has bit c. Edge e runs
// along axis e >> 2; its bits 0 and 1 are its place on the next axis and the one after, cyclically.
#pragma once

#include <stdint.h>

enum { CUBE_CASES = 256, CUBE_MOST_TRIANGLES = 5 };

// Four bits an edge from the low end, three edges a triangle, anticlockwise seen from outside. The
// top four bits count the triangles.
uint64_t cube_case_triangles(int inside);
