def log = new File(basedir, 'build.log').text.replace('\\', '/')

assert log.count('1 warning in 2 files') == 2
assert new File(basedir, 'target/site/bitlint.html').text.contains('1 &lt;&lt; n')
assert new File(basedir, 'target/site/project-reports.html').text.contains('href="bitlint.html"')
