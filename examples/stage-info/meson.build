if not small
  stage_info = executable('stage-info', 'main.c', dependencies: scene_dep)
endif
