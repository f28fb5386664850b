import java.nio.channels.SelectionKey;

class Interest {
    static void want(SelectionKey key, boolean hasOutput) {
        if (hasOutput) {
            key.interestOps(key.interestOps() | SelectionKey.OP_WRITE);
        } else {
            key.interestOps(key.interestOps() & SelectionKey.OP_WRITE);
        }
    }
}
