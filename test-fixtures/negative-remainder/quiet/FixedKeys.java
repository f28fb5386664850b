public class FixedKeys {
    private final String[] slots = new String[10];

    public FixedKeys() {
        put("pi");
        put("sin");
    }

    private void put(String key) {
        slots[key.hashCode() % 10] = key;
    }
}
