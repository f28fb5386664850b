class SharedOut {
    static int padding(long stored, long needed, int records) {
        return (int) (stored - needed) / records;
    }
}
