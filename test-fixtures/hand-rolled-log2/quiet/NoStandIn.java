import java.util.List;

class NoStandIn {
    int log2Leaves;

    void fromLevels(List<long[]> levels, int levelCount) {
        log2Leaves = levels.size() - 1;
        log2Leaves = levelCount - 1;
    }

    static int centre(int sample, int precision) {
        int shift = 1 << (precision - 1);
        return sample - shift;
    }

    static int swapFields(int word, int round) {
        int blockSize = 1 << (round & 3);
        return word >>> blockSize;
    }

    static long remaining(long logSize, long segmentBytes) {
        logSize = segmentBytes - 1;
        return logSize;
    }
}

class Spectrum {
    static int centred(int bin, int stages) {
        int size = 1 << stages;
        int shift = size >> 1;
        return bin + shift;
    }
}
