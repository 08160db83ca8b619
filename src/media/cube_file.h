// A colour look-up table in a .cube file, as Adobe's specification and DaVinci Resolve have it.
#pragma once

#include <stdio.h>

#include "base/problems.h"

enum { CUBE_LONGEST_CURVES = 65536, CUBE_LONGEST_SIDE = 129, CUBE_ROWS_A_PAGE = 1024 };

typedef struct {
    int size;     // 0 if the file has no such table
    float low[3]; // the inputs at its two ends
    float high[3];
} CubeTable;

// A colour goes through the curves, and then through the lattice.
typedef struct {
    CubeTable curves;
    CubeTable lattice;
    int pages;
    float rows[][4]; // those of the curves, then of the lattice with red fastest; in whole pages
} Cube;

// NULL, with one problem, unless it is valid. The caller frees it.
Cube *cube_load(const char *path, Problems *problems);
Cube *cube_read(FILE *stream, const char *path, Problems *problems);
