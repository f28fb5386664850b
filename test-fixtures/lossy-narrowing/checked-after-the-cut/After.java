class Pages {
    static byte at(byte[] page, long position) {
        if (position < 0 || position >= page.length) {
            throw new IllegalArgumentException("outside the page");
        }
        return page[(int) position];
    }
}
