def log = new File(basedir, 'build.log').text.replace('\\', '/')

def repaired = '1L << gr\u00f6\u00dfe'
assert new File(basedir, 'target/bitlint/bitlint.html').getText('UTF-8').contains('1 &lt;&lt; gr\u00f6\u00dfe')
assert new File(basedir, 'target/bitlint/bitlint.patch').getText('ISO-8859-1').contains(repaired)
assert log.contains('Would apply 1 fix') && log.contains('Applied 1 fix')
assert new File(basedir, 'src/main/java/Bits.java').getText('ISO-8859-1').contains(repaired)
