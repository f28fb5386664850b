def sarif = new File(basedir, 'target/bitlint/bitlint.sarif').text
assert sarif.contains('plain/src/main/java/demo/Plain.java') && sarif.contains('extended/src/main/java/demo/Extended.java')

def failed = new File(basedir, 'target/bitlint/bitlint.json').text
assert failed.contains('Plain.java') && failed.contains('Extended.java')

def stopped = new File(basedir, 'target/bitlint/bitlint-concise.txt').text
assert stopped.contains('Plain.java') && !stopped.contains('Extended.java')
