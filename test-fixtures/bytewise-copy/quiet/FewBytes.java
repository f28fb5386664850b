class FewBytes {
    interface Grid {
        byte getByte(int at);
    }

    int channels;

    void pixel(byte[] palette, int entry, byte[] image, int at) {
        for (int channel = 0; channel < channels; channel++) {
            image[at + channel] = palette[entry + channel];
        }
    }

    static void keepRest(byte[] buffer, int next, int end) {
        int kept = 0;
        while (next < end) {
            buffer[kept++] = buffer[next++];
        }
    }

    static void fetch(Grid grid, byte[] into) {
        for (int at = 0; at < into.length; at++) {
            into[at] = grid.getByte(at);
        }
    }
}
