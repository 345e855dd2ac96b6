if gb_testing
  subdir('gb')
endif
