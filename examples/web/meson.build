# Each game becomes one HTML file that needs no other.
if not wasm
  subdir_done()
endif

web_pages = {}
pages = []
foreach game : ['quest', 'hop']
  if is_variable(game + '_dep')
    module = executable(
      game, 'web.c', '../common/history.c', demo_sources, '..' / game / 'main_desktop.c',
      dependencies: get_variable(game + '_dep'), name_suffix: 'wasm',
      link_args: ['-mexec-model=reactor', '-Wl,--strip-all'],
    )
    page = custom_target(
      input: ['fill_page.py', 'page.html', module], output: game + '.html',
      command: [python, '@INPUT@', '@OUTPUT@'], build_by_default: true,
    )
    web_pages += {game: page}
    pages += page
  endif
endforeach
if pages.length() != 0
  alias_target('web-pages', pages)
endif
