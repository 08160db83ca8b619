// Meshes that myxo makes: shapes, solid logos and words, and lighter copies.
#include <cglm/cglm.h>

#include "base/hash.h"
#include "base/maths.h"
#include "media/cutout.h"
#include "media/extrusion.h"
#include "media/mesh_simplify.h"
#include "nodes/parts/mesh_source.h"
#include "render/loader.h"
#include "support/test_show.h"

enum { SIDE = 640, OUTER = 300, INNER = 150 };

static double volume_of(const Mesh *mesh) {
    double volume = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        vec3 normal;
        mesh_triangle_normal(mesh, i, normal);
        volume += glm_vec3_dot(normal, mesh->vertices[mesh->triangles[i][0]].position) / 6;
    }
    return volume;
}

static uint32_t hash_of_place(const float position[3]) {
    uint32_t bits[3];
    memcpy(bits, position, sizeof bits);
    return hash_pair(hash_pair(bits[0], bits[1]), bits[2]);
}

// Each edge is run along once in each direction, so their hashes cancel.
static bool is_closed(const Mesh *mesh) {
    uint32_t sum = 0;
    for (int i = 0; i < 3 * mesh->triangle_count; i++) {
        const uint32_t *corners = mesh->triangles[i / 3];
        uint32_t from = hash_of_place(mesh->vertices[corners[i % 3]].position);
        uint32_t to = hash_of_place(mesh->vertices[corners[(i + 1) % 3]].position);
        sum += hash_pair(from, to) - hash_pair(to, from);
    }
    return mesh->triangle_count > 0 && sum == 0;
}

// By area.
static double share_of_normals_astray(const Mesh *mesh) {
    double astray = 0;
    double all = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        vec3 face;
        mesh_triangle_normal(mesh, i, face);
        float size = glm_vec3_norm(face);
        all += size;
        astray += glm_vec3_dot(face, mesh->vertices[mesh->triangles[i][0]].normal) < 0.7f * size
                      ? size
                      : 0;
    }
    return astray / all;
}

// A red ring, on a ground of that grey and alpha.
static Bitmap ring_on(uint8_t grey, uint8_t alpha) {
    Bitmap ring = {SIDE, SIDE, memory_zeroed((size_t)SIDE * SIDE, 4)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        div_t place = div(i, SIDE);
        float radius = hypotf((float)place.rem - SIDE / 2.0f, (float)place.quot - SIDE / 2.0f);
        float ink = clamp(fminf(OUTER - radius, radius - INNER) + 0.5f, 0, 1);
        uint8_t rest = (uint8_t)mix(grey, 0, ink);
        memcpy(ring.pixels[i],
               (uint8_t[]){(uint8_t)mix(grey, 200, ink), rest, rest, (uint8_t)mix(alpha, 255, ink)},
               4);
    }
    return ring;
}

// It frees the picture.
static Mesh solid_of(Bitmap picture, float depth, float bevel) {
    cutout_clear_ground(&picture);
    Silhouette shape = silhouette_of(&picture);
    Mesh mesh = extrude(&shape, depth, bevel);
    free(shape.distances);
    free(picture.pixels);
    assert_true(mesh_is_valid(&mesh));
    assert_true(is_closed(&mesh));
    return mesh;
}

TEST(each_shape_fills_its_box_and_faces_outwards) {
    for (MeshShape shape = MESH_KNOT; MESH_SHAPES[shape].name; shape++) {
        Mesh mesh = mesh_shape_build(shape);
        float box[2][3];
        mesh_measure(&mesh, box);
        assert_true(mesh_is_valid(&mesh));
        assert_near(glm_vec3_max(box[1]), 1, 1e-5);
        assert_between(volume_of(&mesh), 0.01, 8.001);
        assert_between(share_of_normals_astray(&mesh), 0, 0.01);
        mesh_free(&mesh);
    }
}

// Black, on white, with an edge five pixels wide, and a red square that touches it.
TEST(a_soft_dark_logo_becomes_light_and_keeps_its_body_and_its_accent) {
    Bitmap logo = {SIDE, SIDE, memory_zeroed((size_t)SIDE * SIDE, 4)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE - SIDE / 2;
        int y = i / SIDE - SIDE / 2;
        uint8_t grey = (uint8_t)(255 * clamp((hypotf((float)x, (float)y) - SIDE / 4.0f) / 5, 0, 1));
        bool is_accent = abs(x - SIDE / 4) < SIDE / 16 && abs(y) < SIDE / 16;
        memcpy(logo.pixels[i],
               is_accent ? (uint8_t[]){255, 0, 0, 255} : (uint8_t[]){grey, grey, grey, 255}, 4);
    }
    cutout_clear_ground(&logo);
    cutout_reveal(&logo, true);
    int middle = SIDE / 2 * SIDE + SIDE / 2;
    assert_memory_equal(logo.pixels[middle], ((uint8_t[]){255, 255, 255, 255}), 4);
    assert_memory_equal(logo.pixels[middle + SIDE / 4], ((uint8_t[]){255, 0, 0, 255}), 4);
    cutout_trim(&logo);
    assert_in_range(logo.height, SIDE / 2 + 8, SIDE / 2 + 14);
    free(logo.pixels);
}

TEST(a_ring_becomes_a_solid_of_the_right_volume_on_any_ground) {
    const double ring = TAU / 2 * (OUTER * OUTER - INNER * INNER) * 100;
    const double bevels = TAU * (OUTER + INNER) * 20 * 20;
    const struct {
        uint8_t grey;
        uint8_t alpha;
        float bevel;
        double volume;
    } cases[] = {{0, 0, 0, ring}, {0, 0, 20, ring - bevels}, {255, 255, 0, ring}};
    for (int i = 0; i < ARRAY_LENGTH(cases); i++) {
        Mesh mesh = solid_of(ring_on(cases[i].grey, cases[i].alpha), 100, cases[i].bevel);
        assert_near(volume_of(&mesh) * pow(OUTER, 3) / cases[i].volume, 1, 0.01);
        for (int vertex = 0; vertex < mesh.vertex_count; vertex++) { // its sides are red too
            float color[4];
            bitmap_sample(&mesh.texture, mesh.vertices[vertex].uv[0], mesh.vertices[vertex].uv[1],
                          color);
            assert_near(color[0], 200, 3);
            assert_near(color[1], 0, 3);
        }
        mesh_free(&mesh);
    }
}

TEST(its_faces_are_flat_its_sides_smooth_and_no_edge_is_long) {
    Mesh mesh = solid_of(ring_on(0, 0), 100, 10);
    int kinds[3] = {0};
    for (MeshVertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++) {
        float facing = fabsf(vertex->normal[2]);
        int kind = facing == 1 ? 2 : facing > 0.1f;
        kinds[kind]++;
        float outward =
            glm_vec2_dot(vertex->position, vertex->normal) / glm_vec2_norm(vertex->position);
        assert_near(fabsf(outward), ((float[]){1, sqrtf(0.5f), 0}[kind]), 0.05);
    }
    assert_true(kinds[0] > 100 && kinds[1] > 100 && kinds[2] > 100);
    for (int i = 0; i < 3 * mesh.triangle_count; i++) {
        const uint32_t *corners = mesh.triangles[i / 3];
        assert_between(glm_vec3_distance(mesh.vertices[corners[i % 3]].position,
                                         mesh.vertices[corners[(i + 1) % 3]].position),
                       0, 0.2);
    }
    mesh_free(&mesh);
}

TEST(noise_still_gives_a_closed_mesh_of_bounded_size) {
    Bitmap noise = ring_on(0, 0);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        noise.pixels[i][3] = (uint8_t)hash_mix(i);
    }
    Mesh mesh = solid_of(noise, 200, 2);
    assert_between(mesh.triangle_count, 1000, 600000);
    mesh_free(&mesh);
}

TEST(a_lighter_copy_keeps_its_bulk_and_its_colours) {
    Mesh sphere = mesh_shape_build(MESH_SPHERE);
    sphere.texture = (Bitmap){2, 1, memory_zeroed(2, 4)};
    memcpy(sphere.texture.pixels, (uint8_t[]){255, 0, 0, 255, 0, 0, 255, 255}, 8);
    for (int i = 0; i < sphere.vertex_count; i++) {
        sphere.vertices[i].uv[0] = sphere.vertices[i].position[1] > 0 ? 1 : 0;
    }
    Mesh light = mesh_simplified(&sphere, 500);
    assert_true(mesh_is_valid(&light));
    assert_between(light.triangle_count, 200, 500);
    assert_near(volume_of(&light) / volume_of(&sphere), 1, 0.1);
    for (MeshVertex *vertex = light.vertices; vertex < light.vertices + light.vertex_count;
         vertex++) {
        assert_true(fabsf(vertex->position[1]) < 0.3f ||
                    vertex->color[vertex->position[1] > 0 ? 2 : 0] == 255);
    }
    mesh_free(&light);
    mesh_free(&sphere);
}

TEST(a_mesh_with_a_stray_index_or_number_is_not_sound) {
    for (int fault = 0; fault < 5; fault++) {
        Mesh mesh = mesh_shape_build(MESH_TORUS);
        MeshVertex *last = &mesh.vertices[mesh.vertex_count - 1];
        mesh.triangles[mesh.triangle_count - 1][2] = (uint32_t)mesh.vertex_count - (fault != 0);
        last->position[2] = fault == 1 ? NAN : fault == 2 ? 1.1f : 0;
        last->normal[0] += fault == 3 ? 3 : 0;
        last->uv[1] = fault == 4 ? INFINITY : 0;
        assert_false(mesh_is_valid(&mesh));
        mesh_free(&mesh);
    }
}

// The height of what a node with these rows is given, or 0 if it has no image.
static float height_shown(const char *node_text, const char *brand_name) {
    char *text = text_format("layers: {m: {chain: {%s}}}", node_text);
    Show *show = test_show(text, NULL);
    Loader *loader = loader_create(NULL);
    const SceneNode *named = &deck_newest(show->mixer.decks)->layers[0].chain.nodes[0];
    Node node = {.class = registry_class(named->spec),
                 .signals = &(NodeSignals){.brand = {.name = brand_name, .logo = ""}}};
    assert_string_equal(loader_supply(loader, named, &node), "");
    float box[2][3] = {0};
    if (node.image) {
        mesh_measure(node_mesh(&node), box);
    }
    loader_destroy(loader);
    free_show(show);
    free(text);
    return 2 * box[1][1];
}

TEST(the_brand_comes_before_a_nodes_own_and_each_has_a_stand_in) {
    float wide = height_shown("model: {text: WWW}", "I");
    assert_between(wide, 0.3, 0.7);
    assert_near(height_shown("model: {text: I, shows: name}", "WWW"), wide, 0);
    assert_near(height_shown("model: {text: WWW, shows: name}", ""), wide, 0);
    assert_near(height_shown("model: {shows: logo}", "WWW"), wide, 0);
    assert_near(height_shown("model: {shows: logo}", ""), 2, 0.1); // the emblem is round
    assert_near(height_shown("aquarium: {}", "WWW"), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_fills_its_box_and_faces_outwards),
        cmocka_unit_test(a_soft_dark_logo_becomes_light_and_keeps_its_body_and_its_accent),
        cmocka_unit_test(a_ring_becomes_a_solid_of_the_right_volume_on_any_ground),
        cmocka_unit_test(its_faces_are_flat_its_sides_smooth_and_no_edge_is_long),
        cmocka_unit_test(noise_still_gives_a_closed_mesh_of_bounded_size),
        cmocka_unit_test(a_lighter_copy_keeps_its_bulk_and_its_colours),
        cmocka_unit_test(a_mesh_with_a_stray_index_or_number_is_not_sound),
        cmocka_unit_test(the_brand_comes_before_a_nodes_own_and_each_has_a_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
