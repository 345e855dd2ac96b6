# These make builds of their own, so the options of this one do not matter.
sh = find_program('sh')
foreach name : ['installed', 'subproject', 'amalgamation', 'shared', 'mingw', 'contract', 'features',
                'abi', 'threads', 'tutorial', 'cmake', 'mingw-cpp-main', 'game-boy-limits',
                'fast-math-accepts-nan', 'starter']
  test('link-' + name, sh, args: files(name + '.sh'), suite: ['once', 'link'],
       timeout: 300)
endforeach
