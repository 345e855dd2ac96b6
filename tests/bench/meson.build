if gb_testing
  subdir('gb')
elif not small and add_languages('cpp', native: false, required: false)
  subdir('host')
endif
