import java.io.File;
import java.util.List;

class Logs {
    static void sort(List<File> files) {
        files.sort((one, other) -> (int) (one.lastModified() - other.lastModified()));
    }
}
