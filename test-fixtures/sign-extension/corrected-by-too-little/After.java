class Brightness {
    static int of(byte[] pixels, int at) {
        int level = pixels[at];
        if (level < 0) {
            level += 256;
        }
        return level;
    }
}
