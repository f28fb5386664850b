def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.count('No Java sources') == 3
assert !new File(basedir, 'bitlint-baseline.json').exists()
