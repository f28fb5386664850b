def source = new File(basedir, 'src/main/java/Bits.java')
source.parentFile.mkdirs()
source.setText('class Bits { long bit(int gr\u00f6\u00dfe) { return 1 << gr\u00f6\u00dfe; } }', 'ISO-8859-1')
return true
