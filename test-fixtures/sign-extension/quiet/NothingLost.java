import java.io.IOException;
import javax.imageio.stream.ImageInputStream;

class NothingLost {
    static long length(ImageInputStream in) throws IOException {
        return in.readBits(32) & 0xFFFFFFFF;
    }

    static long tail(long state, byte[] data, int last) {
        long mixed = state ^ (last & 0xFF);
        return mixed ^ data[0] ^ data[1] << 8;
    }

    static void check(byte flag) {
        assert flag != 3 : Integer.toHexString(flag);
    }
}
