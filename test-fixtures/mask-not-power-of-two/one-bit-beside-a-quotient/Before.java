class Pages {
    private final int pageBits;
    private final int inPage;
    private final long[][] pages = new long[16][];

    Pages(int pageBits) {
        this.pageBits = pageBits;
        this.inPage = 1 << pageBits;
    }

    long get(int position) {
        return pages[position >>> pageBits][position & inPage];
    }
}
