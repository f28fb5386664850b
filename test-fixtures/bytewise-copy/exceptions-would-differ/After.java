import java.util.Arrays;

class Unproven {
    static byte[] runsAtLeastOnce(byte[] data) {
        return Arrays.copyOf(data, data.length);
    }
}
