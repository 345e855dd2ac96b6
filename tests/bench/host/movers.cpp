#include "movers.hpp"

#include <new>

namespace {

class VirtualMover final : public NameObj {
  public:
    explicit VirtualMover(const Mover &start) : mover(start) {}
    void movement() override { advance(mover); }
    float result() const override { return mover.position.x; }

  private:
    Mover mover;
};

scn_obj_type describe_mover() noexcept {
    scn_obj_type type{};
    type.struct_size = sizeof type;
    type.data_size = sizeof(Mover);
    type.movement = [](scn_manager *, void *data) { advance(*static_cast<Mover *>(data)); };
    type.draw = [](scn_manager *, void *) {};
    return type;
}

scn_obj_type describe_packed_mover() noexcept {
    scn_obj_type type{};
    type.struct_size = sizeof type;
    type.data_size = sizeof(Mover);
    type.packed_movement = [](scn_manager *, void *first, scn_count count) {
        for (auto *mover = static_cast<Mover *>(first), *end = mover + count; mover != end; ++mover)
            advance(*mover);
    };
    type.packed_draw = [](scn_manager *, void *, scn_count) {};
    return type;
}

} // namespace

MoverPool::MoverPool(size_t capacity) : storage(capacity * sizeof(VirtualMover)) {
    while (capacity--) spares.push_back(&storage[capacity * sizeof(VirtualMover)]);
}

NameObj *MoverPool::make(const Mover &start) {
    void *slot = spares.back();
    spares.pop_back();
    return new (slot) VirtualMover(start);
}

const scn_obj_type mover_type = describe_mover();
const scn_obj_type packed_mover_type = describe_packed_mover();
