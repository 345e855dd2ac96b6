// What docs/embedding.md says of exceptions, tried on the wrapper of examples/embed.
#include "wrap.hpp"

#include <csetjmp>
#include <cstdarg>
#include <stdexcept>
extern "C" {
#include <cmocka.h>
}

namespace {

int living, drawn;

struct Thrower {
    enum Setup { NEVER, IN_CONSTRUCTOR, IN_DRAW } when;

    Thrower(scn_manager *, Setup setup) : when(setup) {
        if (when == IN_CONSTRUCTOR) throw std::runtime_error("no model");
        living++;
    }
    ~Thrower() { living--; }
    void draw(scn_manager *) const {
        if (when == IN_DRAW) throw std::runtime_error("no texture");
        drawn++;
    }
};

scn_obj spawn(scn_manager *m, Thrower::Setup when) {
    return scn_obj_spawn(m, 0, &when, sizeof when);
}

void exceptions_become_errors(void **) {
    scn_manager *m = scn_manager_create(nullptr);
    const scn_obj_type type = obj_type<Thrower>("Thrower");
    scn_scene_type scene{};
    scene.struct_size = sizeof scene;
    scn_obj_register(m, 0, &type);
    scn_scene_register(m, 0, &scene);
    scn_scene_set(m, scn_scene_create(m, 0, nullptr, 0));

    assert_int_equal(spawn(m, Thrower::IN_CONSTRUCTOR), 0);
    assert_string_equal(scn_last_message(m), "no model");

    spawn(m, Thrower::IN_DRAW);
    spawn(m, Thrower::NEVER);
    assert_int_equal(living, 2);
    assert_int_equal(scn_draw(m), SCN_ERR_HOST);
    assert_string_equal(scn_last_message(m), "no texture");
    assert_int_equal(drawn, 1);

    assert_int_equal(scn_manager_destroy(m), SCN_OK);
    assert_int_equal(living, 0);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(exceptions_become_errors)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
