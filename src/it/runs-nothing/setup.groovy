import java.util.spi.ToolProvider

def run = { String tool, String... arguments -> ToolProvider.findFirst(tool).get().run(System.out, System.err, arguments) == 0 }
def library = new File(basedir, 'library').path
return run('javac', '-proc:none', '-d', library, library + '/Sizes.java') && run('jar', 'cf', library + '.jar', '-C', library, '.')
