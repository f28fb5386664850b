def generated = new File(basedir, 'target/generated-sources/tool/Made.java')
generated.parentFile.mkdirs()
generated.text = 'class Made { long bit(int n) { return 1 << n; } }'
return true
