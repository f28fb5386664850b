import java.io.File;
import java.util.List;

class Logs {
    static void sort(List<File> files) {
        files.sort((one, other) -> Long.compare(one.lastModified(), other.lastModified()));
    }
}
