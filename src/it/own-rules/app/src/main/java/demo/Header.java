package demo;

abstract class Header {
    void write(int flags) {
        putBits(flags >>> 27, 4);
    }

    abstract void putBits(int value, int width);
}
