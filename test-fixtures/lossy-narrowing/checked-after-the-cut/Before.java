class Pages {
    static byte at(byte[] page, long position) {
        int index = (int) position;
        if (index < 0 || index >= page.length) {
            throw new IllegalArgumentException("outside the page");
        }
        return page[index];
    }
}
