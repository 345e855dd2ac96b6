/** @file
 * The core, and everything for a 2D game. */
#ifndef SCN_PLAY_H
#define SCN_PLAY_H

#include <scene/animation.h>
#include <scene/body.h>
#include <scene/camera.h>
#include <scene/fade.h>
#include <scene/map.h>
#include <scene/scene.h>
#include <scene/sprite.h>
#include <scene/stream.h>
#include <scene/text.h>
#include <scene/tileset.h>
#include <scene/walk.h>

#endif
