// Each shape is some flat sheets, and a function that bends them.
#include "nodes/parts/mesh_shapes.h"

#include <cglm/struct.h>

#include "base/maths.h"
#include "nodes/parts/icosphere.h"

const ParamChoice MESH_SHAPES[] = {{.name = "none"},
                                   {.name = "knot"},
                                   {.name = "cube"},
                                   {.name = "icosahedron"},
                                   {.name = "torus"},
                                   {.name = "sphere"},
                                   {.name = "urchin"},
                                   {.name = "shell"},
                                   {.name = "box"},
                                   {.name = "hoop"},

                                   {0}};

enum { CUBE_CELLS = 32 };

typedef vec3s Bend(vec3s flat, const Icosphere *ball);

// A parallelogram, or the half of it at its corner. Its sides run anticlockwise from outside.
typedef struct {
    vec3s corner;
    vec3s sides[2];
    int cells[2];
    bool is_triangle;
} Sheet;

static MeshVertex vertex_at(const Sheet *sheet, Bend *bend, const Icosphere *ball, int x, int y) {
    const float nudge = 0.05f; // of a cell
    vec3s steps[2] = {glms_vec3_divs(sheet->sides[0], (float)sheet->cells[0]),
                      glms_vec3_divs(sheet->sides[1], (float)sheet->cells[1])};
    vec3s flat =
        glms_vec3_muladds(steps[1], (float)y, glms_vec3_muladds(steps[0], (float)x, sheet->corner));
    vec3s slopes[2];
    for (int i = 0; i < 2; i++) {
        vec3s rise = glms_vec3_sub(bend(glms_vec3_muladds(steps[i], nudge, flat), ball),
                                   bend(glms_vec3_muladds(steps[i], -nudge, flat), ball));
        slopes[i] = glms_vec3_normalize(rise);
    }
    MeshVertex vertex = {.color = {255, 255, 255, 255}};
    glm_vec3_copy(bend(flat, ball).raw, vertex.position);
    glm_vec3_crossn(slopes[0].raw, slopes[1].raw, vertex.normal);
    return vertex;
}

static void add_sheet(Mesh *mesh, Sheet sheet, Bend *bend, const Icosphere *ball) {
    uint32_t row_below = 0;
    for (int y = 0; y <= sheet.cells[1]; y++) {
        uint32_t row = (uint32_t)mesh->vertex_count;
        for (int x = 0; x <= sheet.cells[0] - (sheet.is_triangle ? y : 0); x++) {
            uint32_t here = mesh_add_vertex(mesh, vertex_at(&sheet, bend, ball, x, y));
            uint32_t below = row_below + (uint32_t)x;
            if (y > 0 && x > 0) {
                mesh_add_triangle(mesh, below, here, here - 1);
            }
            if (y > 0 && (sheet.is_triangle || x < sheet.cells[0])) {
                mesh_add_triangle(mesh, below, below + 1, here);
            }
        }
        row_below = row;
    }
}

static vec3s unbent(vec3s flat, const Icosphere *ball) {
    (void)ball;
    return flat;
}

static vec3s sphere(vec3s flat, const Icosphere *ball) {
    (void)ball;
    return glms_vec3_normalize(flat);
}

// A spine at each of the ball's vertices, of which the first twelve are longer.
static vec3s urchin(vec3s flat, const Icosphere *ball) {
    vec3s outward = glms_vec3_normalize(flat);
    float radius = 1;
    for (int i = 0; i < ball->vertex_count; i++) {
        float away = glm_vec3_distance2(outward.raw, (float *)ball->vertices[i]);
        radius += (i < 12 ? 1.1f : 0.75f) * expf(-9 * sqrtf(away + 0.003f) + 0.5f);
    }
    return glms_vec3_scale(outward, radius);
}

// Its edges are rounded by one cell, so that they catch the light.
static vec3s cube(vec3s flat, const Icosphere *ball) {
    (void)ball;
    const float radius = 2.0f / CUBE_CELLS;
    vec3s core = glms_vec3_clamp(flat, radius - 1, 1 - radius);
    return glms_vec3_muladds(glms_vec3_normalize(glms_vec3_sub(flat, core)), radius, core);
}

// The point at `turns` round a path, which must never head along z.
static vec3s on_tube(vec3s middle, vec3s heading, float radius, float turns) {
    vec3s side = glms_vec3_normalize(glms_vec3_cross(heading, (vec3s){{0, 0, 1}}));
    vec3s over = glms_vec3_normalize(glms_vec3_cross(side, heading));
    return glms_vec3_muladds(side, radius * cosf((float)TAU * turns),
                             glms_vec3_muladds(over, radius * sinf((float)TAU * turns), middle));
}

static vec3s on_circle(vec3s flat, float girth) {
    float x = cosf((float)TAU * flat.x);
    float y = sinf((float)TAU * flat.x);
    return on_tube((vec3s){{x, y, 0}}, (vec3s){{-y, x, 0}}, girth, flat.y);
}

static vec3s torus(vec3s flat, const Icosphere *ball) {
    (void)ball;
    return on_circle(flat, 0.4f);
}

static vec3s hoop(vec3s flat, const Icosphere *ball) {
    (void)ball;
    return on_circle(flat, 0.04f);
}

static vec3s knot(vec3s flat, const Icosphere *ball) {
    (void)ball;
    float t = (float)TAU * flat.x;
    vec3s middle = {{sinf(t) + 2 * sinf(2 * t), cosf(t) - 2 * cosf(2 * t), -1.2f * sinf(3 * t)}};
    vec3s heading = {{cosf(t) + 4 * cosf(2 * t), 4 * sinf(2 * t) - sinf(t), -3.6f * cosf(3 * t)}};
    return on_tube(middle, heading, 0.62f, flat.y);
}

// An ammonite: a ribbed tube that widens along a spiral, and at its end turns in to make a mouth.
static vec3s shell(vec3s flat, const Icosphere *ball) {
    (void)ball;
    const float lip = 0.94f;
    float mouth = fmaxf(flat.x - lip, 0) / (1 - lip) * (float)TAU / 4;
    float along = fminf(flat.x / lip, 1) - 1;
    float angle = 3.5f * (float)TAU * along - 0.3f * sinf(mouth) * sinf(mouth);
    float growth = expf(0.125f * angle);
    float ribs = 1 + 0.06f * cosf(70 * (float)TAU * along);
    float girth = 0.44f * growth * ribs * fmaxf(cosf(mouth), 0.01f + 0.01f * (1 - flat.x));
    vec3s outward = {{cosf(angle), sinf(angle), 0}};
    return on_tube(glms_vec3_scale(outward, growth), (vec3s){{-outward.y, outward.x, 0}}, girth,
                   flat.y);
}

static void add_tube(Mesh *mesh, Bend *bend, int rings, int sides) {
    add_sheet(mesh, (Sheet){.sides = {{{1, 0, 0}}, {{0, 1, 0}}}, .cells = {rings, sides}}, bend,
              NULL);
}

static void add_cube(Mesh *mesh, Bend *bend, int cells) {
    for (int face = 0; face < 6; face++) {
        int axis = face / 2;
        int is_far = face % 2;
        Sheet sheet = {{{-1, -1, -1}}, .cells = {cells, cells}};
        sheet.corner.raw[axis] = is_far ? 1 : -1;
        sheet.sides[!is_far].raw[(axis + 1) % 3] = 2;
        sheet.sides[is_far].raw[(axis + 2) % 3] = 2;
        add_sheet(mesh, sheet, bend, NULL);
    }
}

// The ball has four triangles for each face, and the first three start at that face's corners.
static void add_icosahedron(Mesh *mesh, Bend *bend, int cells) {
    Icosphere ball = icosphere_build();
    for (int first = 0; first < ball.index_count; first += 12) {
        Sheet sheet = {.cells = {cells, cells}, .is_triangle = true};
        glm_vec3_copy(ball.vertices[ball.indices[first]], sheet.corner.raw);
        for (int i = 0; i < 2; i++) {
            glm_vec3_sub(ball.vertices[ball.indices[first + 3 + 3 * i]], sheet.corner.raw,
                         sheet.sides[i].raw);
        }
        add_sheet(mesh, sheet, bend, &ball);
    }
}

Mesh mesh_shape_build(MeshShape shape) {
    Mesh mesh = {0};
    switch (shape) {
    case MESH_KNOT:
        add_tube(&mesh, knot, 256, 24);
        break;
    case MESH_CUBE:
        add_cube(&mesh, cube, CUBE_CELLS);
        break;
    case MESH_ICOSAHEDRON:
        add_icosahedron(&mesh, unbent, 16);
        break;
    case MESH_TORUS:
        add_tube(&mesh, torus, 96, 40);
        break;
    case MESH_SPHERE:
        add_icosahedron(&mesh, sphere, 18);
        break;
    case MESH_URCHIN:
        add_icosahedron(&mesh, urchin, 32);
        break;
    case MESH_SHELL:
        add_tube(&mesh, shell, 448, 24);
        break;
    case MESH_BOX:
        add_cube(&mesh, unbent, 1);
        break;
    case MESH_HOOP:
        add_tube(&mesh, hoop, 48, 6);
        break;
    case MESH_NONE:
        break;
    }
    mesh_fit(&mesh);
    return mesh;
}
