class Records {
    static int aligned(int end) {
        return (end + 7) & ~7;
    }
}
