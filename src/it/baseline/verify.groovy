def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.contains('Bits.java:[9,16]') && !log.contains('Bits.java:[5,16]')
assert log.contains('1 in the baseline, 1 stale baseline entry')
assert log.contains('No findings in 1 file (2 in the baseline)')
def baseline = new File(basedir, 'bitlint-baseline.json').text
assert baseline.contains('Fixture.java') && !baseline.contains('Gone.java')
