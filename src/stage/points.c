#include "stage/points.h"

#include <stdlib.h>
#include <string.h>

static const char BETWEEN_NUMBERS[] = " \t\r\n,[]";
// A mesh may bulge this far beyond its output's corners.
static const float MESH_REACH = 0.5f;

typedef struct {
    int most;
    float reach; // outside 0 to 1
} Limits;

// Up to the next ";" or the end, where it leaves `text`.
static bool parse_row(const char **text, Limits limits, float points[][2], int *count,
                      Reason *reason) {
    int numbers = 0;
    for (; *(*text += strspn(*text, BETWEEN_NUMBERS)) && **text != ';'; numbers++) {
        char *end = NULL;
        float number = strtof(*text, &end);
        if (end == *text || (*end != ';' && !strchr(BETWEEN_NUMBERS, *end))) {
            return refuse(reason, "'%.*s' is not a number; write points like 0 1, 0.5 0.95",
                          (int)strcspn(*text, " ,;"), *text);
        }
        if (!(number >= -limits.reach && number <= 1 + limits.reach)) {
            return refuse(reason, "%g is outside its range, %g to %g", number, 0 - limits.reach,
                          1 + limits.reach);
        }
        if (numbers == 2 * limits.most) {
            return refuse(reason, "is over the limit of %d points in a row", limits.most);
        }
        points[numbers / 2][numbers % 2] = number;
        *text = end;
    }
    *count = numbers / 2;
    return numbers % 2 == 0 || refuse(reason, "each point needs an x and a y");
}

static bool parse_rows(const char *text, WarpMesh *mesh, Reason *reason) {
    for (; text[strspn(text, " \t\r\n;")]; text += *text == ';') {
        int count = 0;
        if (mesh->rows == MOST_MESH_SIDE) {
            return refuse(reason, "is over the limit of %d rows", MOST_MESH_SIDE);
        }
        memmove(mesh->points[1], mesh->points[0], (size_t)mesh->rows * sizeof mesh->points[0]);
        if (!parse_row(&text, (Limits){MOST_MESH_SIDE, MESH_REACH}, mesh->points[0], &count,
                       reason)) {
            return false;
        }
        if (mesh->rows++ > 0 && count != mesh->columns) {
            return refuse(reason, "row %d has %d points, and the first has %d", mesh->rows, count,
                          mesh->columns);
        }
        mesh->columns = count;
    }
    return true;
}

static void spread_evenly(WarpMesh *mesh) {
    for (int row = 0; row < mesh->rows; row++) {
        for (int column = 0; column < mesh->columns; column++) {
            mesh->points[row][column][0] = (float)column / (float)(mesh->columns - 1);
            mesh->points[row][column][1] = (float)row / (float)(mesh->rows - 1);
        }
    }
}

static bool check_cells(const WarpMesh *mesh, Reason *reason) {
    for (int row = 1; row < mesh->rows; row++) {
        for (int column = 1; column < mesh->columns; column++) {
            const float *const cell[4] = {mesh->points[row - 1][column - 1],
                                          mesh->points[row - 1][column], mesh->points[row][column],
                                          mesh->points[row][column - 1]};
            if (quad_find_fold(cell, 1e-6f) >= 0) {
                return refuse(reason,
                              "the picture would fold over near point %d of row %d; the top row "
                              "comes first, x runs right and y up",
                              column, mesh->rows - row);
            }
        }
    }
    return true;
}

bool mesh_parse(const char *text, WarpMesh *mesh, Reason *reason) {
    *mesh = (WarpMesh){0};
    bool is_even = strpbrk(text, "xX") && text_to_size(text, 1000, &mesh->columns, &mesh->rows);
    if (!is_even && !parse_rows(text, mesh, reason)) {
        return false;
    }
    if (mesh->rows == 0) {
        return true;
    }
    if (mesh->columns < 2 || mesh->rows < 2 || mesh->columns > MOST_MESH_SIDE ||
        mesh->rows > MOST_MESH_SIDE) {
        return refuse(reason, "needs 2 to %d points each way, with ; between rows", MOST_MESH_SIDE);
    }
    if (is_even) {
        spread_evenly(mesh);
    }
    return check_cells(mesh, reason);
}

bool polygon_parse(const char *text, MaskPolygon *polygon, Reason *reason) {
    *polygon = (MaskPolygon){0};
    return parse_row(&text, (Limits){.most = MOST_POLYGON_POINTS}, polygon->points, &polygon->count,
                     reason) &&
           ((!*text && (polygon->count == 0 || polygon->count >= 3)) ||
            refuse(reason, "needs three or more points, with commas between them"));
}

bool polygon_holds(const MaskPolygon *polygon, const float point[2]) {
    bool holds = false;
    for (int i = 0; i < polygon->count; i++) {
        const float *from = polygon->points[i];
        const float *to = polygon->points[(i + 1) % polygon->count];
        holds ^= (from[1] > point[1]) != (to[1] > point[1]) &&
                 (triangle_turn(from, to, point) > 0) == (to[1] > from[1]);
    }
    return holds;
}

int quad_find_fold(const float *const corners[4], float least_turn) {
    for (int i = 0; i < 4; i++) {
        if (triangle_turn(corners[(i + 3) % 4], corners[i], corners[(i + 1) % 4]) < least_turn) {
            return i;
        }
    }
    return -1;
}

float triangle_turn(const float *from, const float *via, const float *to) {
    return (via[0] - from[0]) * (to[1] - via[1]) - (via[1] - from[1]) * (to[0] - via[0]);
}
