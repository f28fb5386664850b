def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.count('This build is not stored in the build cache') == 2
assert log.count('Found cached build') == 1
assert log.count('Bits.java:[5,16]') == 2
