// Makes libscene object types of C++ classes, and keeps exceptions out of the library.
#ifndef WRAP_HPP
#define WRAP_HPP

#include <cstring>
#include <exception>
#include <functional>
#include <new>
#include <scene/scene.h>
#include <type_traits>

// [guard]
template <class Code> scn_result guard(scn_manager *m, Code code) noexcept {
    try {
        code();
        return SCN_OK;
    } catch (const std::exception &error) {
        return scn_fail(m, SCN_ERR_HOST, error.what());
    }
}
// [guard]

// The callback that calls a method, as in `type.draw = method<&Coin::draw, Coin>`.
template <auto Method, class T> void method(scn_manager *m, void *data) {
    guard(m, [=] { std::invoke(Method, static_cast<T *>(data), m); });
}

// An object's data is a T. A spawn passes a T::Setup, which is read before the T takes its place.
template <class T> scn_obj_type obj_type(const char *name) {
    static_assert(std::is_trivially_copyable_v<typename T::Setup>);
    static_assert(sizeof(typename T::Setup) <= sizeof(T));
    scn_obj_type type{};
    type.struct_size = sizeof type;
    type.data_size = sizeof(T);
    type.name = name;
    type.init = [](scn_manager *m, void *data, const scn_row *) {
        typename T::Setup setup;
        std::memcpy(&setup, data, sizeof setup);
        return guard(m, [&] { new (data) T(m, setup); });
    };
    type.destroy = [](scn_manager *, void *data) { static_cast<T *>(data)->~T(); };
    type.draw = method<&T::draw, T>;
    return type;
}

#endif
