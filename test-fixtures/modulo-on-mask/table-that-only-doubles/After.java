import java.util.Arrays;

class Buckets {
    protected Object[] table = new Object[16];

    void grow() {
        table = Arrays.copyOf(table, table.length * 2);
    }

    Object at(int position) {
        return table[position % table.length];
    }
}
