class Picture {
    static long pixels(short width, short height) {
        return (width & 0xFFFF) * (height & 0xFFFF);
    }
}
