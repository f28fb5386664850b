import java.util.ArrayList;
import java.util.List;

class Routes {
    private final List<String> hosts = new ArrayList<>();

    void register(String host) {
        hosts.add(host);
    }

    String route(int key) {
        return hosts.get(Math.floorMod(key, hosts.size()));
    }
}
