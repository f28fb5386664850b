import java.nio.ByteBuffer;

class Picture {
    static int[] roomFor(ByteBuffer header) {
        int across = header.getShort() & 0xFFFF;
        int down = header.getShort() & 0xFFFF;
        return new int[across * down];
    }
}
