def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert !log.contains('Safe.java')  && !log.contains('not marked as thread-safe')
assert log.count('in all modules: 3 warnings in 5 files') == 2 && log.contains('bitlint found 3 violations')
assert log.contains("Report: ${basedir.path.replace('\\', '/')}/target/bitlint/bitlint.html")
def baseline = new File(basedir, 'bitlint-baseline.json').text
def whole = new File(basedir, 'target/bitlint/bitlint.sarif').text
for (file in ['app/src/main/java/app/Bits.java', 'left/src/main/java/demo/Bits.java', 'right/src/main/java/demo/Bits.java']) {
    assert baseline.contains("\"$file\"")
    assert whole.contains(file)
}
assert whole.count('"tool"') == 1
assert new File(basedir, 'left/target/bitlint/bitlint.sarif').text.contains('bitlint/it:left/')
assert new File(basedir, 'left/target/bitlint/bitlint.patch').text.contains('+++ b/left/src/main/java/demo/Bits.java')
assert !new File(basedir, 'core/target/bitlint/bitlint.patch').exists()
assert new File(basedir, 'core/target/bitlint-cache').list()

// The command line reads the plugin's baseline, and finds just what it holds, in the tests too.
def command = [System.getProperty('java.home') + '/bin/java', '-jar', runnableJar, 'scan', '--no-cache'].execute(null, basedir)
assert command.err.text.contains('No findings in 6 files (4 in the baseline)')
assert command.waitFor() == 0
