class Requests {
    static final int STANDARD = 0 << 5;
    static final int GROUP = 1 << 5;
    static final int VENDOR = 2 << 5;
}
