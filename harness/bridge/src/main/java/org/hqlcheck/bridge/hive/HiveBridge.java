package org.hqlcheck.bridge.hive;

import com.google.gson.JsonObject;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.common.util.HiveVersionInfo;
import org.hqlcheck.bridge.Answers;
import org.hqlcheck.bridge.Backend;
import org.hqlcheck.bridge.Server;
import org.jspecify.annotations.Nullable;

/** Offers the Hive release on the class path over the process protocol. */
public final class HiveBridge implements Backend {
    private @Nullable EmbeddedServer server;

    public static void main(String[] arguments) {
        Server.serve(new HiveBridge());
    }

    @Override
    public JsonObject describe() {
        String version = HiveVersionInfo.getVersion();
        JsonObject hello = Answers.hello("hive", version, "decode");
        hello.addProperty("hive", version.substring(0, version.lastIndexOf('.')));
        return hello;
    }

    @Override
    public Connection connect() throws Exception {
        if (server == null) {
            Configuration.addDefaultResource("org/hqlcheck/bridge/file-systems.xml");
            HiveConf.setHiveSiteLocation(HiveBridge.class.getResource("hive-site.xml"));
            if (StandIns.HAS_TEZ) {
                // Hive 4 still defaults to MapReduce, but is tested and deployed on Tez.
                System.setProperty("hive.execution.engine", "tez");
            }
            server = EmbeddedServer.start();
        }
        return new HiveSession(server);
    }

    @Override
    public String decode(JsonObject request) throws IOException {
        return TextDecoder.decode(request);
    }
}
