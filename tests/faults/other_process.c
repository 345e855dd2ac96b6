/* Writes a snapshot to the standard output, or with an argument restores one from the standard
 * input. The block lies at the same address in each run, and the code does not. */
#define _DEFAULT_SOURCE
#include <scene/scene.h>
#include <stdio.h>
#include <sys/mman.h>

enum { BLOCK = 1 << 16, SKIPPED = 77 };

static void move(scn_manager *m, void *data) { (void)m, (void)data; }

int main(int argc, char **argv) {
    static struct {
        scn_callback code;
        char snapshot[BLOCK];
    } file = {move, {0}};
    void *wanted = (void *)0x20000000;
    void *block = mmap(wanted, BLOCK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block != wanted) return puts("skipped: the block's address is taken"), SKIPPED;
    scn_manager *m = scn_manager_create(
        &(scn_config){.struct_size = sizeof(scn_config), .block = block, .block_size = BLOCK});
    scn_scene_register(m, 0, &(scn_scene_type){.struct_size = sizeof(scn_scene_type)});
    scn_obj_register(m, 0, &(scn_obj_type){.struct_size = sizeof(scn_obj_type), .movement = move});
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    if (!scn_obj_spawn(m, 0, NULL, 0)) return 1;
    (void)argv;
    if (argc == 1)
        return scn_snapshot_save(m, file.snapshot, BLOCK) || !fwrite(&file, sizeof file, 1, stdout);

    if (!fread(&file, sizeof file, 1, stdin)) return 1;
    if (file.code == move) return puts("skipped: addresses are not randomised here"), SKIPPED;
    return scn_snapshot_restore(m, file.snapshot, BLOCK) != SCN_ERR_INVALID || scn_update(m);
}
