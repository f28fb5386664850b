def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.contains('Going on without it:missing:jar:1')
assert log.contains("[ERROR] ${basedir.path.replace('\\', '/')}/src/main/java/demo/Bits.java:[5,16] warning[int-shift-to-long]")
assert log.contains('bitlint found 1 violation')
assert log =~ /\[WARNING\] .*\/Fixture.java:\[5,16\]/
assert !log.contains('Old.java')
assert new File(basedir, 'target/bitlint/bitlint.sarif').isFile()
assert new File(basedir, 'target/bitlint/bitlint.json').text.contains('"src/test/java/demo/Fixture.java"')
assert new File(basedir, 'target/bitlint').list().size() == 4
