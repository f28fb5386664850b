public class Before {
    private int width;

    public void setWidth(int width) {
        this.width = width;
    }

    long lowest(long word) {
        return word & ((1L << width) - 1);
    }
}
