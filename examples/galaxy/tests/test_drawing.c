#include "draw/draw.h"
#include "draw/gfx_soft.h"
#include "near.h"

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

TEST("sine and square root are exact to six digits") {
    static const float twelfths[] = {0, 0.5F, 0.8660254F, 1, 0.8660254F, 0.5F};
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

TEST("poses stay square and invert") {
    assert_at(vec_turn(vec_of(1, 2, 0), vec_of(0, 1, 0), 0.25F), 0, 2, -1);
    pose frame = pose_standing(vec_of(1, 2, 3), vec_of(1, 0, 0), vec_of(5, 5, 0));
    assert_at(frame.front, 0, 1, 0);
    assert_at(pose_to_local(&frame, pose_to_world(&frame, vec_of(4, 5, 6))), 4, 5, 6);
    frame = pose_standing(frame.position, vec_of(0, 0, 1), vec_of(0, 0, 1));
    assert_near(vec_length(frame.front), 1);
    assert_near(vec_dot(frame.front, frame.up), 0);
}

TEST("the nearest opaque triangle shows") {
    gfx_clear(BLACK, BLACK);
    wall(-5, RED, OPAQUE);
    wall(-6, GOLD, OPAQUE);
    assert_int_equal(centre(), RED);
    wall(-3, WHITE, 128);
    assert_int_equal(centre(), 0xFFA8AC);
    wall(-4, GOLD, OPAQUE);
    assert_int_equal(centre(), GOLD);
}

TEST("what is behind the eye is cut off") {
    const vec floor[] = {{-900, -1, -100}, {900, -1, -100}, {0, -1, 100}};
    gfx_clear(BLACK, BLACK);
    wall(5, WHITE, OPAQUE);
    gfx_triangle(floor, RED, OPAQUE);
    assert_int_equal(count(WHITE), 0);
    assert_int_equal(centre(), BLACK);
    assert_int_equal(count(RED), SOFT_WIDTH * (SOFT_HEIGHT / 2 - 5));
}

TEST("a triangle is lit and has no back") {
    const vec corners[] = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}};
    gfx_clear(BLACK, BLACK);
    draw_set_light(vec_of(0.5F, 0, 0), vec_of(0, 1, 9));
    draw_set_view(vec_of(0, 0, -5), vec_of(0, 0, 0), vec_of(0, 1, 0));
    draw_triangle(corners, 0x656565);
    assert_int_equal(centre(), BLACK);
    draw_set_view(vec_of(0, 0, 5), vec_of(0, 0, 0), vec_of(0, 1, 0));
    draw_triangle(corners, 0x656565);
    assert_int_equal(centre(), 0x323CFF);
}

TEST("text and rectangles stay inside the picture") {
    gfx_clear(BLACK, BLACK);
    gfx_rect(-5, -5, 7, 8, RED, OPAQUE);
    gfx_rect(GFX_WIDTH - 1, GFX_HEIGHT - 1, 50, 50, RED, OPAQUE);
    assert_int_equal(count(RED), (2 * 3 + 1) * SOFT_ZOOM * SOFT_ZOOM);
    draw_text(50, 50, 1, WHITE, "l~\xE9");
    assert_int_equal(count(WHITE), 11 * SOFT_ZOOM * SOFT_ZOOM);
}
