import java.util.List;

class Helpers {
    static byte[] count(List<?> items) {
        return new byte[] {(byte) (items.size() >> 24), (byte) (items.size() >> 16), second(items), (byte) items.size()};
    }

    private static byte second(List<?> items) {
        return (byte) (items.size() >> 8);
    }
}
