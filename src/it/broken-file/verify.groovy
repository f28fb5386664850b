def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log =~ /bitlint could not process .*Merge.java: .*line 2/
assert log.contains('ts 2.java:[5,16] warning[int-shift-to-long]')
assert !log.contains('at dev.bitlint')
assert !new File(basedir, 'target/bitlint-cache').exists()
