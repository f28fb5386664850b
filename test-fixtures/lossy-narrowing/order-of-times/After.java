class Visit implements Comparable<Visit> {
    private long begun;

    private void begin() {
        begun = System.currentTimeMillis();
    }

    @Override
    public int compareTo(Visit other) {
        return Long.compare(begun, other.begun);
    }
}
