def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.contains('Bits.java:[10,16]') && log.contains('1 warning in 1 file') && log.contains('Applied 1 fix')
assert !new File(basedir, 'marker').exists()
