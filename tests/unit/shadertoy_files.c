// What is made of a Shadertoy file before any driver sees it.
#include "nodes/formats/shadertoy/toy.h"
#include "support/testing.h"

#define IMAGE "void mainImage(out vec4 c, vec2 p) {}"
#define TAB(more) "{\"code\": \"" IMAGE "\", " more "}"
#define EXPORT(tabs) "{\"renderpass\": [" tabs "]}"

static void assert_refused(const char *path, const char *text, const char *message) {
    Problems problems = {0};
    assert_null(SHADERTOY_FORMAT.load(NULL, path, text, &problems));
    assert_contains(problems.lines.chars, message);
    problems_free(&problems);
}

// `code` must come of `text`, spaces aside.
static void assert_becomes(const char *text, const char *code) {
    Problems problems = {0};
    char *whole = text_format("%s\n" IMAGE, text);
    NodeClass *class = SHADERTOY_FORMAT.load(NULL, "a.glsl", whole, &problems);
    assert_false(problems_report(&problems));
    TextBuilder packed = {0};
    for (const char *at = class->own_files.files[0].text; *at; at++) {
        text_append(&packed, "%.*s", !strchr(" \n", *at), at);
    }
    assert_contains(packed.chars, code);
    free(packed.chars);
    free(whole);
    format_destroy(class);
}

// A driver may happen to give zero too, so no picture can show this.
TEST(every_variable_starts_at_zero) {
    assert_becomes("vec2 a, b = vec2(1, 2), c;", "vec2a=vec2(0),b=vec2(1,2),c=vec2(0);");
    assert_becomes("void f() { for (int i; i < 2; i++); }", "for(inti=int(0);");
    assert_becomes("", "{c=vec4(0);}");
    assert_becomes("struct S { int a; }; void f() { S s; }", "{Ss;s.a=int(0);}");
    assert_becomes("bool[2] a;", "myxo_0<a.length();myxo_0++){a[myxo_0]=bool(0);}");
}

TEST(macros_expand_as_in_a_browser) {
    assert_becomes("#define\xC2\xA0z\xC2\xA0(1)\nint b = z;", "intb=(1);");
    assert_becomes("#define a a + 1\nint b = a;", "intb=a+1;");
    assert_becomes("#define f(x) x * g\n#define g(x) f(x)\nint b = f(2)(9);", "intb=2*9*g;");
    assert_becomes("#define two 1 \\\r\n + 1 // it's two\r\nint b = two;", "intb=1+1;");
    assert_becomes("#if 1 << 2 == 5 - 1 && !defined x\nint a = 1;\n#else\n'\n#endif", "inta=1;");
    assert_becomes("#if 0\n#if 1\n#error\n#endif\n#elif 0x2\nint a = __LINE__;\n#endif", "inta=6;");
}

TEST(a_sampler_of_the_shaders_own_reads_the_first_channel) {
    assert_becomes("uniform sampler2D logo; vec4 a = texture(logo, vec2(0));",
                   "texture(iChannel0,");
}

static ToyShape guessed_shape(const char *lookup) {
    char *text = text_format("vec2 flatten(vec3 v) { return v.xy; }\n"
                             "void mainImage(out vec4 c, vec2 p) {\n"
                             "vec3 up = vec3(0, 1, 0), ray; c = texture(iChannel0, %s); }",
                             lookup);
    Toy *toy = (Toy *)SHADERTOY_FORMAT.load(NULL, "a.glsl", text, &(Problems){0});
    assert_non_null(toy);
    ToyShape shape = toy_channel_shape(toy, &toy->passes[0].channels[0]);
    format_destroy(&toy->class);
    free(text);
    return shape;
}

TEST(pasted_code_that_reads_a_channel_by_direction_gets_a_cube_map) {
    static const char *const CASES[][2] = {{"-ray", "ray.xz"},
                                           {"reflect(ray, up)", "flatten(ray)"},
                                           {"2. * vec3(p, 1)", "(ray + up).xy"},
                                           {"normalize(c.xzy)", "p * length(ray), up.y"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_int_equal(guessed_shape(CASES[i][0]), SHAPE_CUBE);
        assert_int_equal(guessed_shape(CASES[i][1]), SHAPE_FLAT);
    }
}

TEST(the_apis_number_says_which_buffer_a_tab_draws) {
    const char *text = EXPORT(
        TAB("\"type\": \"buffer\", \"outputs\": [{\"id\": 259}]") "," TAB("\"type\": \"image\""));
    Toy *toy = (Toy *)SHADERTOY_FORMAT.load(NULL, "a.json", text, &(Problems){0});
    assert_non_null(toy);
    assert_string_equal(toy->passes[0].tab, "a.json (Buffer C)");
    format_destroy(&toy->class);
}

TEST(a_mistake_is_named_with_its_place) {
    static const char *const CASES[][2] = {
        {"float a;", "a.glsl: has no function mainImage"},
        {"\xEF\xBB\xBF\r\n\r\n  f(];", "a.glsl:3:5: this ] has no [ to close"},
        {"void f() {\n" IMAGE, "a.glsl:1:10: this { is never closed"},
        {"float a = \xE2\x88\x92 1.;", "a.glsl:1:11: GLSL has no use for this character"},
        {"\n#include \"x\"", "a.glsl:2:1: Shadertoy has no #include"},
        {"#ifdef a\n", "a.glsl:1:1: this #if has no #endif"},
        {"#if 1 / \n#endif", "a.glsl:1:1: this condition is no sum"},
        {"#define f(a) a\nf(1, 2)", "a.glsl:2:1: the macro f takes 1 arguments, not 2"},
        {"uniform sampler3D fog;" IMAGE, "a.glsl:1:1: a uniform must be a number or a vector"},
        {"float a = 1.; // @range(2, 1)", "a.glsl:1:15: write the least and then the most"},
        {"float a = 1. / 3.; // @range(0, 1)", "a.glsl:1:20: a knob's value must be plain"},
        {"float a = 1.; // @color", "@color for a vec3"},
        {"float a = 1.; // @colour", "@color for a vec3"},
        {"#define N 2 // @range(1, 4)\n#if N\n#endif", "a.glsl:2:1: #if cannot test a knob"},
        {"// @channel0 ../secret.png\n" IMAGE, "a.glsl:1:1: name each of @channel0 to 3 once"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_refused("a.glsl", CASES[i][0], CASES[i][1]);
    }
}

TEST(a_broken_export_is_named_with_its_tab) {
    static const char *const CASES[][2] = {
        {"{\n\"renderpass\": [", "a.json:2:15: is not valid JSON"},
        {EXPORT(), "a.json: holds no Shadertoy shader with an Image tab"},
        {EXPORT(TAB("\"type\": \"image\"") "," TAB("\"type\": \"\"")), "has two tabs for Image"},
        {EXPORT(TAB("\"type\": \"mesh\", \"name\": \"M\"")), "its tab 'M' is of a type, 'mesh',"},
        {EXPORT(TAB("\"inputs\": [{\"channel\": 4}]")), "a.json (Image): each input needs"},
        {EXPORT(TAB("\"inputs\": [{\"channel\": 1, \"type\": \"radar\"}]")),
         "a.json (Image): iChannel1 reads a 'radar' that myxo does not know"},
        {EXPORT(TAB("\"type\": \"image\"") ", {\"type\": \"common\", \"code\": \"\\n#error no\"}"),
         "a.json (Common):2:1: #error no"},
        {EXPORT(TAB("\"type\": \"image\"") "," TAB("\"type\": \"cubemap\"")),
         "a.json (Cube A): has no function mainCubemap"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_refused("a.json", CASES[i][0], CASES[i][1]);
    }
}

TEST(macros_and_knobs_past_their_limits_are_refused) {
    TextBuilder macros = {0};
    TextBuilder knobs = {0};
    for (int i = 0; i <= 100; i++) {
        text_append(&macros, "#define m%d m%d m%d\n", i, i + 1, i + 1);
        text_append(&knobs, "float k%d = 0.; // @range(0, 1)\n", i);
    }
    text_append(&macros, "m0");
    assert_refused("a.glsl", macros.chars, "a.glsl:102:1: its macros make too much code");
    assert_refused("a.glsl", knobs.chars, "a.glsl:101:18: knobs are over the limit of 100");
    free(macros.chars);
    free(knobs.chars);
}

TEST(a_knob_takes_its_range_and_help_and_the_heading_gives_the_author) {
    NodeClass *class =
        SHADERTOY_FORMAT.load(NULL, "tests/shaders/toy_knobs.glsl", NULL, &(Problems){0});
    const Param *glow = &class->spec.params.rows[0];
    assert_string_equal(glow->name, "GLOW");
    assert_string_equal(glow->help, "How bright it is");
    assert_true(glow->min == 0 && glow->max == 2);
    assert_string_equal(class->spec.credit, "toy_knobs: Knobs, by A. Tester");
    format_destroy(class);
}

// Shaders fetch two slices of 3D noise at once by this offset.
TEST(the_noises_green_is_its_red_moved_as_on_the_site) {
    Bitmap noise = stand_in_paint(stand_in_for("f735bee5b64e.png", SHAPE_FLAT));
    int changes = 0;
    for (int x = 0; x < 200; x++) {
        assert_int_equal(noise.pixels[x][0], noise.pixels[17 * 256 + x + 37][1]);
        changes += noise.pixels[x][0] != noise.pixels[x + 1][0];
    }
    assert_true(changes > 190);
    free(noise.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variable_starts_at_zero),
        cmocka_unit_test(macros_expand_as_in_a_browser),
        cmocka_unit_test(a_sampler_of_the_shaders_own_reads_the_first_channel),
        cmocka_unit_test(pasted_code_that_reads_a_channel_by_direction_gets_a_cube_map),
        cmocka_unit_test(the_apis_number_says_which_buffer_a_tab_draws),
        cmocka_unit_test(a_mistake_is_named_with_its_place),
        cmocka_unit_test(a_broken_export_is_named_with_its_tab),
        cmocka_unit_test(macros_and_knobs_past_their_limits_are_refused),
        cmocka_unit_test(a_knob_takes_its_range_and_help_and_the_heading_gives_the_author),
        cmocka_unit_test(the_noises_green_is_its_red_moved_as_on_the_site),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
