node = [find_program('node', required: false, disabler: true).full_path(), files('run.mjs')]
foreach game, page : web_pages
  # The same hash as on every other platform.
  test(game + '-demo-node', expect,
       args: [files('..' / game / 'demo.txt'), node, get_variable(game), '--demo'])
  test(game + '-page', pack_python, timeout: 120,
       args: [files('test_page.py'), page, node, get_variable(game)])
endforeach
