class WholeInt {
    private short epoch;
    private short major;
    private short minor;
    private short patch;

    void setRelease(long release) {
        patch = (short) (release & 0xFF);
        minor = (short) (release >> 8 & 0xFF);
        major = (short) (release >> 16 & 0xFF);
        epoch = (short) (release >> 24);
    }

    int release() {
        return (epoch & 0xFF) << 24 | (major & 0xFF) << 16 | (minor & 0xFF) << 8 | patch & 0xFF;
    }
}
