#include "check.h"
#include "draw/draw.h"
#include "draw/gfx_soft.h"

static color pixel(int x, int y) { return soft_pixels[y * SOFT_WIDTH + x] & 0xFFFFFF; }

static color centre(void) { return pixel(SOFT_WIDTH / 2, SOFT_HEIGHT / 2); }

static int count(color fill) {
    int found = 0;
    for (int i = 0; i < SOFT_WIDTH * SOFT_HEIGHT; i++) found += pixel(i, 0) == fill;
    return found;
}

static void wall(float z, color fill, uint8_t alpha) {
    const vec corners[] = {{-1, -1, z}, {1, -1, z}, {0, 1, z}};
    gfx_triangle(corners, fill, alpha);
}

static bool close_to(float a, float b, float slack) { return a - b <= slack && b - a <= slack; }

static void sine_and_square_root_are_exact_to_six_digits(void **state) {
    static const float twelfths[] = {0, 0.5F, 0.8660254F, 1, 0.8660254F, 0.5F};
    (void)state;
    for (int i = 0; i < 48; i++)
        assert_true(close_to(sine((float)(i - 24) / 12),
                             twelfths[i % 6] * (i / 6 % 2 ? -1.0F : 1.0F), 2e-6F));
    for (int i = -3000; i <= 3000; i++) {
        float turns = (float)i / 1000;
        float square = (float)i * (float)i / 77;
        float root = square_root(square);
        assert_true(close_to(sine(turns) * sine(turns) + cosine(turns) * cosine(turns), 1, 4e-6F));
        assert_true(close_to(root * root, square, 5e-7F * square));
    }
}

static void poses_stay_square_and_invert(void **state) {
    (void)state;
    assert_at(vec_turn(vec_of(1, 2, 0), vec_of(0, 1, 0), 0.25F), 0, 2, -1);
    pose frame = pose_standing(vec_of(1, 2, 3), vec_of(1, 0, 0), vec_of(5, 5, 0));
    assert_at(frame.front, 0, 1, 0);
    assert_at(pose_to_local(&frame, pose_to_world(&frame, vec_of(4, 5, 6))), 4, 5, 6);
    frame = pose_standing(frame.position, vec_of(0, 0, 1), vec_of(0, 0, 1));
    assert_near(vec_length(frame.front), 1);
    assert_near(vec_dot(frame.front, frame.up), 0);
}

static void the_nearest_opaque_triangle_shows(void **state) {
    (void)state;
    gfx_clear(BLACK, BLACK);
    wall(-5, RED, OPAQUE);
    wall(-6, GOLD, OPAQUE);
    assert_int_equal(centre(), RED);
    wall(-3, WHITE, 128);
    assert_int_equal(centre(), 0xFFA8AC);
    wall(-4, GOLD, OPAQUE);
    assert_int_equal(centre(), GOLD);
}

static void what_is_behind_the_eye_is_cut_off(void **state) {
    const vec floor[] = {{-900, -1, -100}, {900, -1, -100}, {0, -1, 100}};
    (void)state;
    gfx_clear(BLACK, BLACK);
    wall(5, WHITE, OPAQUE);
    gfx_triangle(floor, RED, OPAQUE);
    assert_int_equal(count(WHITE), 0);
    assert_int_equal(centre(), BLACK);
    assert_int_equal(count(RED), SOFT_WIDTH * (SOFT_HEIGHT / 2 - 5));
}

static void a_triangle_is_lit_and_has_no_back(void **state) {
    const vec corners[] = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}};
    (void)state;
    gfx_clear(BLACK, BLACK);
    draw_set_light(vec_of(0.5F, 0, 0), vec_of(0, 1, 9));
    draw_set_view(vec_of(0, 0, -5), vec_of(0, 0, 0), vec_of(0, 1, 0));
    draw_triangle(corners, 0x656565);
    assert_int_equal(centre(), BLACK);
    draw_set_view(vec_of(0, 0, 5), vec_of(0, 0, 0), vec_of(0, 1, 0));
    draw_triangle(corners, 0x656565);
    assert_int_equal(centre(), 0x323CFF);
}

static void text_and_rectangles_stay_inside_the_picture(void **state) {
    (void)state;
    gfx_clear(BLACK, BLACK);
    gfx_rect(-5, -5, 7, 8, RED, OPAQUE);
    gfx_rect(GFX_WIDTH - 1, GFX_HEIGHT - 1, 50, 50, RED, OPAQUE);
    assert_int_equal(count(RED), (2 * 3 + 1) * SOFT_ZOOM * SOFT_ZOOM);
    draw_text(50, 50, 1, WHITE, "l~\xE9");
    assert_int_equal(count(WHITE), 11 * SOFT_ZOOM * SOFT_ZOOM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_square_root_are_exact_to_six_digits),
        cmocka_unit_test(poses_stay_square_and_invert),
        cmocka_unit_test(the_nearest_opaque_triangle_shows),
        cmocka_unit_test(what_is_behind_the_eye_is_cut_off),
        cmocka_unit_test(a_triangle_is_lit_and_has_no_back),
        cmocka_unit_test(text_and_rectangles_stay_inside_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
