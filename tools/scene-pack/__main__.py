"""Runs scene-pack from a checkout: python3 tools/scene-pack --help."""
import sys

from scene_pack.launch import main

sys.exit(main())
