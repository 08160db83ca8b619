#include "nodes/parts/isosurface.h"

#include <cglm/cglm.h>

#include "base/hash.h"
#include "base/maths.h"
#include "support/test_node.h"

typedef float Field(int x, int y, int z);

typedef struct {
    SurfacePlan plan;
    SurfaceVertex *vertices;
    GLuint *indices;
} Surface;

static Extent extent;
static int most_vertices;
static uint32_t field_seed;

static void init(Node *node) {
    isosurface_init(node->state, node, extent, most_vertices);
}

static const Param ROWS[] = {{"unused", PARAM_FLOAT, .help = ""}};
static const NodeClass HOST = {
    .spec = {"host", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ISOSURFACE_PROGRAMS, ONE(PREFIX_SUM_PROGRAM)),
    .state_size = sizeof(Isosurface),
    .init = init,
};

static void fill(const Isosurface *surface, Field *field) {
    float *values = memory_zeroed((size_t)extent_volume(extent), sizeof(float));
    for (int i = 0; i < extent_volume(extent); i++) {
        values[i] = field(i % extent.x, i / extent.x % extent.y, i / extent.x / extent.y);
    }
    bind_volume_sampler(0, &surface->field);
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, extent.x, extent.y, extent.z, GL_RED, GL_FLOAT,
                    values);
    free(values);
}

static Surface extract(Field *field, Extent wanted_extent, int wanted_most) {
    extent = wanted_extent;
    most_vertices = wanted_most;
    TestNode *host = test_node_of(&HOST.spec, (Size){1, 1}, "");
    const Isosurface *surface = host->instance->node.state;
    fill(surface, field);
    isosurface_extract(surface, &host->instance->node);

    Surface mesh;
    buffer_read(surface->plan, sizeof mesh.plan, &mesh.plan);
    assert_in_range(mesh.plan.vertex_count, 0, most_vertices);
    assert_in_range(mesh.plan.index_count, 0, 6 * (size_t)most_vertices);
    mesh.vertices = memory_zeroed(mesh.plan.vertex_count + 1, sizeof(SurfaceVertex));
    mesh.indices = memory_zeroed(mesh.plan.index_count + 1, sizeof(GLuint));
    buffer_read(surface->vertices, mesh.plan.vertex_count * sizeof(SurfaceVertex), mesh.vertices);
    buffer_read(surface->indices, mesh.plan.index_count * sizeof(GLuint), mesh.indices);
    test_node_destroy(host);
    return mesh;
}

static void surface_free(Surface *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
}

static int compare_edges(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first;
    uint64_t other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

static void voxel_position(const Surface *mesh, GLuint vertex, vec3 position) {
    glm_vec3_mul(mesh->vertices[vertex].position,
                 (vec3){(float)extent.x, (float)extent.y, (float)extent.z}, position);
    glm_vec3_subs(position, 0.5f, position);
}

// Every edge is walked exactly once in each direction, and stays within one cell.
static void check_watertight(const Surface *mesh) {
    size_t count = mesh->plan.index_count;
    assert_true(count > 0);
    uint64_t *edges = memory_zeroed(count, sizeof(uint64_t));
    for (size_t i = 0; i < count; i++) {
        GLuint ends[2] = {mesh->indices[i], mesh->indices[i - i % 3 + (i + 1) % 3]};
        assert_true(ends[0] < mesh->plan.vertex_count && ends[1] < mesh->plan.vertex_count);
        vec3 positions[2];
        voxel_position(mesh, ends[0], positions[0]);
        voxel_position(mesh, ends[1], positions[1]);
        assert_between(glm_vec3_distance(positions[0], positions[1]), 0,
                       1.74 * (1 << mesh->plan.level));
        edges[i] = (uint64_t)ends[0] << 32 | ends[1];
    }
    qsort(edges, count, sizeof(uint64_t), compare_edges);
    for (size_t i = 0; i < count; i++) {
        uint64_t reverse = edges[i] << 32 | edges[i] >> 32;
        assert_true(i == 0 || edges[i] != edges[i - 1]);
        assert_non_null(bsearch(&reverse, edges, count, sizeof(uint64_t), compare_edges));
    }
    free(edges);
}

static float noise(int x, int y, int z) {
    return hash_to_unit(hash_pair(field_seed, (uint32_t)(x | y << 10 | z << 20))) - 0.5f;
}

// Noise this large holds every case, beside every other, many times over.
TEST(random_fields_give_watertight_meshes) {
    const Extent extents[] = {{40, 40, 40}, {9, 17, 94}, {33, 20, 63}, {3, 30, 32}};
    for (int i = 0; i < ARRAY_LENGTH(extents); i++) {
        field_seed = (uint32_t)i;
        Surface mesh = extract(noise, extents[i], 200000);
        assert_int_equal(mesh.plan.level, 0);
        check_watertight(&mesh);
        surface_free(&mesh);
    }
}

static vec3 centre = {30.3f, 31.7f, 33.1f};
static const float RADIUS = 20;

static float ball(int x, int y, int z) {
    return RADIUS - glm_vec3_distance((vec3){(float)x, (float)y, (float)z}, centre);
}

// The area, counted negative where a triangle faces the ball's centre.
static double outward_area(const Surface *mesh) {
    double area = 0;
    for (GLuint i = 0; i < mesh->plan.index_count; i += 3) {
        vec3 corners[3];
        for (int corner = 0; corner < 3; corner++) {
            voxel_position(mesh, mesh->indices[i + corner], corners[corner]);
            glm_vec3_sub(corners[corner], corner ? corners[0] : GLM_VEC3_ZERO, corners[corner]);
        }
        vec3 across;
        glm_vec3_cross(corners[1], corners[2], across);
        glm_vec3_sub(corners[0], centre, corners[0]);
        area += copysignf(glm_vec3_norm(across) / 2, glm_vec3_dot(across, corners[0]));
    }
    return area;
}

TEST(a_ball_has_its_area_and_its_normals) {
    Surface mesh = extract(ball, (Extent){64, 64, 70}, 20000);
    check_watertight(&mesh);
    double share = outward_area(&mesh) / (2 * TAU * RADIUS * RADIUS);
    print_message("%.4f of the true area\n", share);
    assert_near(share, 1, 0.02);
    for (GLuint i = 0; i < mesh.plan.vertex_count; i++) {
        vec3 position;
        voxel_position(&mesh, i, position);
        assert_near(glm_vec3_distance(position, centre), RADIUS, 0.02);
        for (int axis = 0; axis < 3; axis++) {
            int normal = (int)((mesh.vertices[i].normal >> 10 * axis & 1023) ^ 512) - 512;
            assert_near(normal / 511.0, (position[axis] - centre[axis]) / RADIUS, 0.01);
        }
    }
    surface_free(&mesh);
}

TEST(a_surface_too_large_for_its_buffer_stays_whole_and_loses_detail) {
    Surface coarse = extract(ball, (Extent){64, 64, 70}, 3000);
    assert_int_equal(coarse.plan.level, 1);
    check_watertight(&coarse);
    assert_near(outward_area(&coarse) / (2 * TAU * RADIUS * RADIUS), 1, 0.02);
    Surface coarser = extract(noise, (Extent){64, 64, 70}, 3000);
    assert_int_equal(coarser.plan.level, 3);
    check_watertight(&coarser);
    surface_free(&coarse);
    surface_free(&coarser);
}

static float constant(int x, int y, int z) {
    (void)x, (void)y, (void)z;
    return (float)field_seed;
}

TEST(an_empty_field_gives_nothing_and_a_full_one_a_box) {
    field_seed = 0;
    Surface empty = extract(constant, (Extent){12, 12, 12}, 3000);
    assert_int_equal(empty.plan.index_count, 0);
    field_seed = 1;
    Surface full = extract(constant, (Extent){12, 12, 12}, 3000);
    assert_int_equal(full.plan.vertex_count, 600);
    check_watertight(&full);
    surface_free(&empty);
    surface_free(&full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(random_fields_give_watertight_meshes),
        gl_test(a_ball_has_its_area_and_its_normals),
        gl_test(a_surface_too_large_for_its_buffer_stays_whole_and_loses_detail),
        gl_test(an_empty_field_gives_nothing_and_a_full_one_a_box),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
