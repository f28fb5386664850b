def log = new File(basedir, 'build.log').text.replace('\\', '/')

for (file in ['main/java/demo/Bits.java', 'main/java17/demo/Bits.java', 'test/java/demo/Fixture.java']) {
    assert log.count("src/$file:[5,16]") == 1
}
assert log.contains('Not scanning 2 files that the compiler leaves out')
assert log.contains('3 warnings in 4 files')
