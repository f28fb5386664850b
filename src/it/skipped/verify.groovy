def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.count('[INFO] Skipped') == 3
assert !new File(basedir, 'target').exists()
assert !new File(basedir, 'bitlint-baseline.json').exists()
