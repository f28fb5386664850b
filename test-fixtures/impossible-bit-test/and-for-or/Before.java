class Access {
    static final int READ = 1;
    static final int WRITE = 2;
    static final int BOTH = READ & WRITE;

    static int version(byte major, byte minor) {
        return (major & 0xFF) << 8 & (minor & 0xFF);
    }

    static int rights(boolean owner) {
        int rights = 0;
        if (owner) {
            rights &= WRITE;
        }
        return rights;
    }
}
