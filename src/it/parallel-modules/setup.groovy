// A repository of its own, or the build around it would count as the outermost.
assert ['git', 'init', '--quiet'].execute(null, basedir).waitFor() == 0
