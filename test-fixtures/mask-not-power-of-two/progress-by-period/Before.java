import java.util.function.LongConsumer;

class Import {
    static void run(Iterable<String> rows, LongConsumer progress) {
        long done = 0;
        for (String row : rows) {
            if ((++done & 1024) == 0) {
                progress.accept(done);
            }
        }
    }
}
