def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.indexOf(':jar') < log.indexOf(':check')
assert log =~ /\[INFO\] .*\/Bits.java:\[5,\d+\] note\[unused-suppression\]/
assert log.contains('1 note in 1 file (1 generated file skipped)')
assert new File(basedir, 'target/bitlint/bitlint.sarif').text.contains('src/main/java/demo/Bits.java')
assert new File(basedir, 'target/bitlint/bitlint.html').isFile()
assert log.contains('User property: bitlint.failOnViolation')
assert log.contains('The quietest severity')
