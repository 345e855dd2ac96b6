/* Written by scene-pack. Changes will be lost. */
#ifndef SCENE_PACK_ACTORS_H
#define SCENE_PACK_ACTORS_H

#include <scene/tileset.h>

SCN_BEGIN_DECLS

extern const scn_tileset actors_tileset;
#define ACTORS_TILESET_BANK 0
#define ACTORS_TILESET_TILES 1
#define ACTORS_TILESET_PALETTES 1
#define ACTORS_FRAME_HERO 0

SCN_END_DECLS
#endif
