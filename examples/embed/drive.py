#!/usr/bin/env python3
"""Drives a shared libscene through ctypes alone.  usage: drive.py path/to/libscene.so"""
import sys
from ctypes import (CDLL, CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_int32, c_uint32,
                    c_uint64, c_void_p, sizeof)

Callback = CFUNCTYPE(None, c_void_p, POINTER(c_int32))
SHARED_FIELDS = [
    ("struct_size", c_uint32), ("data_size", c_uint32), ("flags", c_uint32),
    ("nerve_count", c_uint32), ("name", c_char_p), ("user", c_void_p), ("nerves", c_void_p),
    ("destroy", Callback), ("on_message", c_void_p), ("init", c_void_p),
]


class SceneType(Structure):
    _fields_ = [*SHARED_FIELDS, ("manual_lists", c_uint32), ("reserved", c_uint32),
                ("start", Callback), ("update", Callback), ("collide", Callback),
                ("calc_anim", Callback), ("draw", Callback), ("draw_over", Callback)]


class ObjType(Structure):
    _fields_ = [*SHARED_FIELDS, ("tags", c_uint64), ("category", c_uint32 * 4),
                ("init_after_placement", Callback), ("movement", Callback), ("draw", Callback),
                ("calc_anim", Callback), ("calc_view_and_entry", Callback),
                ("on_contact", c_void_p)]


scene = CDLL(sys.argv[1])
scene.scn_manager_create.restype = c_void_p
scene.scn_scene_create.restype = scene.scn_obj_spawn.restype = scene.scn_self.restype = c_uint64
m = c_void_p(scene.scn_manager_create(None))
rockets: list[int] = []


def burn(_manager: int, fuse: list[int]) -> None:
    fuse[0] -= 1
    if fuse[0] == 0:
        scene.scn_obj_remove_deferred(m, c_uint64(scene.scn_self(m)))


def burst(_manager: int, _fuse: list[int]) -> None:
    print(f"rocket {rockets.index(scene.scn_self(m)) + 1} bursts in frame {scene.scn_frame(m)}")


# The callbacks last as long as this struct does.
rocket = ObjType(sizeof(ObjType), sizeof(c_int32), movement=Callback(burn), destroy=Callback(burst))
scene.scn_obj_register(m, 0, byref(rocket))
scene.scn_scene_register(m, 0, byref(SceneType(sizeof(SceneType))))
scene.scn_scene_set(m, c_uint64(scene.scn_scene_create(m, 0, None, 0)))
for frames in 3, 6:
    rockets.append(scene.scn_obj_spawn(m, 0, byref(c_int32(frames)), sizeof(c_int32)))
for _ in range(10):
    scene.scn_update(m)
print("a stale handle gives error", scene.scn_obj_kill(m, c_uint64(rockets[0])))
scene.scn_manager_destroy(m)
