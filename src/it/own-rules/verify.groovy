def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.contains('Tests run: 3, Failures: 0, Errors: 0')
assert log =~ /\[ERROR\] .*\/Header.java:\[5,17\] warning\[acme-wide-field\]/
assert new File(basedir, 'app/target/bitlint/bitlint.sarif').text.contains('spill into the field before')
