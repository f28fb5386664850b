new File(basedir, 'src/main/java/demo/Merge.java').text = 'class Merge {\n<<<<<<< HEAD\n}\n'
// With octal escapes, so that this script does not depend on its own locale.
def rename = 'mv Bits.java "$(printf \'B\\316\\271ts 2.java\')"'
return ['sh', '-c', rename].execute(null, new File(basedir, 'src/main/java/demo')).waitFor() == 0
