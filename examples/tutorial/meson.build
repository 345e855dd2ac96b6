# docs/tutorial.md builds this up step by step, and tests/link/tutorial.sh follows that page.
if scene_sdl2_dep.found()
  executable('tutorial', 'tutorial.c', dependencies: scene_sdl2_dep)
endif
