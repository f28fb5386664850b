import java.util.zip.CRC32;
import java.util.zip.Checksum;

class KnownChecksum {
    static String shardOf(byte[] key, String[] shards) {
        Checksum sum = new CRC32();
        sum.update(key, 0, key.length);
        return shards[(int) (sum.getValue() % shards.length)];
    }
}
