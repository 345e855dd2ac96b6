#include "movers.hpp"

namespace {

void advance(Mover &mover) {
    mover.position.x += mover.velocity.x;
    mover.position.y += mover.velocity.y;
}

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

} // namespace

NameObj *new_name_obj(const Mover &start) { return new VirtualMover(start); }

const scn_obj_type mover_type = describe_mover();
