#include "nodes/aquarium/fish_mesh.h"

#include <assert.h>
#include <stdbool.h>

#include "base/maths.h"
#include "base/memory.h"

static const float NOSE = 0.5f, TAIL_ROOT = -0.32f;

// The body is 1 high and 1 wide at its thickest; the shader slims it for each kind.
static float girth(float along, float bluntness) {
    float swell = powf(fmaxf(sinf((float)(TAU / 2) * powf(along, 0.78f)), 0), bluntness);
    return 0.5f * swell * (1 - 0.1f * along) + 0.1f * along * along;
}

static void add_vertex(FishMesh *mesh, FishVertex vertex) {
    assert(mesh->vertex_count < FISH_MOST_VERTICES);
    mesh->vertices[mesh->vertex_count++] = vertex;
}

static void add_triangle(FishMesh *mesh, int first, int second, int third) {
    assert(mesh->index_count + 3 <= FISH_MOST_INDICES);
    mesh->indices[mesh->index_count++] = (uint16_t)first;
    mesh->indices[mesh->index_count++] = (uint16_t)second;
    mesh->indices[mesh->index_count++] = (uint16_t)third;
}

static void add_body(FishMesh *mesh, int segments, int sides) {
    int first = mesh->vertex_count;
    for (int ring = 0; ring <= segments; ring++) {
        float along = powf((float)ring / (float)segments, 1.35f); // closer at the curved nose
        float x = mix(NOSE, TAIL_ROOT, along);
        float round = girth(along, 0.75f);
        float sleek = girth(along, 0.95f);
        float slope =
            (girth(fminf(along + 0.02f, 1), 0.8f) - girth(fmaxf(along - 0.02f, 0), 0.8f)) /
            (0.04f * (NOSE - TAIL_ROOT));
        for (int side = 0; side < sides; side++) {
            float up = cosf((float)TAU * (float)side / (float)sides);
            float out = sinf((float)TAU * (float)side / (float)sides);
            add_vertex(mesh, (FishVertex){{x, round * up, round * out},
                                          0,
                                          {x, sleek * up, sleek * out},
                                          {slope, up, out}});
            int here = first + ring * sides + side;
            int beside = first + ring * sides + (side + 1) % sides;
            if (ring > 1) {
                add_triangle(mesh, here - sides, beside - sides, beside);
            }
            if (ring > 0) {
                add_triangle(mesh, here - sides, beside, here);
            }
        }
    }
}

// A fan round its first corner, which lies in the body. Each corner is round, then sleek.
typedef struct {
    int corner_count;
    int coarsest_level;
    float normal[3];
    float corners[6][2][3];
} Fin;

// clang-format off
static const Fin FINS[] = {
    {4, 2, {0, 0, 1}, { // tail
        {{-0.26f, 0, 0}, {-0.26f, 0, 0}}, {{-0.5f, 0.33f, 0}, {-0.56f, 1.15f, 0}},
        {{-0.49f, 0, 0}, {-0.39f, 0, 0}}, {{-0.5f, -0.33f, 0}, {-0.49f, -0.8f, 0}}}},
    {6, 1, {0, 0, 1}, { // back
        {{0, 0.2f, 0}, {0.05f, 0.3f, 0}}, {{0.25f, 0.45f, 0}, {0.17f, 0.46f, 0}},
        {{0.12f, 0.64f, 0}, {0.08f, 0.95f, 0}}, {{-0.08f, 0.6f, 0}, {-0.02f, 1.22f, 0}},
        {{-0.25f, 0.43f, 0}, {0, 0.62f, 0}}, {{-0.27f, 0.12f, 0}, {-0.04f, 0.36f, 0}}}},
    {5, 0, {0, 0, 1}, { // belly
        {{-0.08f, -0.15f, 0}, {-0.15f, -0.1f, 0}}, {{0.05f, -0.44f, 0}, {-0.1f, -0.3f, 0}},
        {{-0.12f, -0.55f, 0}, {-0.17f, -0.48f, 0}}, {{-0.25f, -0.4f, 0}, {-0.21f, -0.52f, 0}},
        {{-0.27f, -0.12f, 0}, {-0.19f, -0.2f, 0}}}},
    {4, 1, {0, 0.8f, 0.6f}, { // sides
        {{0.24f, -0.08f, 0.42f}, {0.26f, -0.2f, 0.36f}}, {{0.09f, -0.03f, 1}, {0.06f, -0.85f, 1.55f}},
        {{0.08f, -0.17f, 1}, {0.11f, -0.45f, 0.8f}}, {{0.14f, -0.27f, 0.8f}, {0.12f, -0.22f, 0.4f}}}},
};
// clang-format on

static void add_fin(FishMesh *mesh, const Fin *fin, float mirror) {
    int first = mesh->vertex_count;
    for (int corner = 0; corner < fin->corner_count; corner++) {
        const float *round = fin->corners[corner][0];
        const float *sleek = fin->corners[corner][1];
        add_vertex(mesh, (FishVertex){{round[0], round[1], round[2] * mirror},
                                      corner ? 1 : 0.01f,
                                      {sleek[0], sleek[1], sleek[2] * mirror},
                                      {fin->normal[0], fin->normal[1], fin->normal[2] * mirror}});
        if (corner > 1) {
            add_triangle(mesh, first, first + corner - 1, first + corner);
        }
    }
}

void fish_mesh_build(FishMesh *mesh) {
    static const int SEGMENTS[FISH_LEVELS] = {14, 4, 2};
    static const int SIDES[FISH_LEVELS] = {12, 4, 4};
    mesh->vertex_count = mesh->index_count = mesh->first_index[0] = 0;
    for (int level = 0; level < FISH_LEVELS; level++) {
        add_body(mesh, SEGMENTS[level], SIDES[level]);
        for (const Fin *fin = FINS; fin < FINS + ARRAY_LENGTH(FINS); fin++) {
            bool is_paired = fin->corners[0][0][2] != 0;
            for (int side = 0; level <= fin->coarsest_level && side <= is_paired; side++) {
                add_fin(mesh, fin, side ? -1 : 1);
            }
        }
        mesh->first_index[level + 1] = mesh->index_count;
    }
}
