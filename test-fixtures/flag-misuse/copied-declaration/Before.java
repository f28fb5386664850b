class Requests {
    static final int STANDARD = 0 << 5;
    static final int GROUP = 0 << 5;
    static final int VENDOR = 0 << 5;
}
