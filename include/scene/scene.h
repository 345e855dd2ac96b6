/** @file
 * The whole core. */
#ifndef SCN_SCENE_H
#define SCN_SCENE_H

#include <scene/backend.h>
#include <scene/bank.h>
#include <scene/basics.h>
#include <scene/error.h>
#include <scene/group.h>
#include <scene/input.h>
#include <scene/list.h>
#include <scene/manager.h>
#include <scene/message.h>
#include <scene/nerve.h>
#include <scene/object.h>
#include <scene/observer.h>
#include <scene/packed.h>
#include <scene/parent.h>
#include <scene/reload.h>
#include <scene/save.h>
#include <scene/snapshot.h>
#include <scene/stack.h>
#include <scene/stop.h>
#include <scene/subsystem.h>

#endif
