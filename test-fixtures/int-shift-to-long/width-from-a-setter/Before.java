public class Before {
    private int width;

    public void setWidth(int width) {
        this.width = width;
    }

    long lowest(long word) {
        return word & ((1 << width) - 1);
    }
}
