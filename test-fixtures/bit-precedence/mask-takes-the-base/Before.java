class Pages {
    static int entry(int pageStart, short offset) {
        return pageStart + offset & 0xFFFF;
    }

    static char lowSurrogate(int codePoint) {
        return (char) (0xDC00 + codePoint & 0x3FF);
    }
}
