class Records {
    static int aligned(int end) {
        return (end + 3) & ~7;
    }
}
