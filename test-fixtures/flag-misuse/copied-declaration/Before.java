class Rights {
    static final int READ = 1 << 0;
    static final int WRITE = 1 << 1;
    static final int SHARE = 1 << 1;
    static final int DELETE = 1 << 3;
}
