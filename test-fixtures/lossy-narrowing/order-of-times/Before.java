class Visit implements Comparable<Visit> {
    private long begun;

    private void begin() {
        begun = System.currentTimeMillis();
    }

    @Override
    public int compareTo(Visit other) {
        return (int) (begun - other.begun);
    }
}
