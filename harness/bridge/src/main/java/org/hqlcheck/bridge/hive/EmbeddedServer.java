package org.hqlcheck.bridge.hive;

import java.lang.reflect.Field;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.jdbc.HiveStatement;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.thrift.TException;
import org.hqlcheck.bridge.files.TezLeftovers;

/**
 * HiveServer2's service, in this JVM and with no port. The driver would start a service for each connection and never
 * stop it, so one connection is kept and its service gives all the sessions, as a real server's does.
 */
final class EmbeddedServer {
    private final HiveConnection owner;
    private final TCLIService.Iface service;
    private final TezLeftovers leftovers = new TezLeftovers();

    private EmbeddedServer(HiveConnection owner, TCLIService.Iface service) {
        this.owner = owner;
        this.service = service;
    }

    static EmbeddedServer start() throws SQLException, ReflectiveOperationException {
        CompletableFuture<Void> optimizer = OptimizerStart.begin();
        HiveConnection owner = new HiveConnection("jdbc:hive2://", new Properties());
        optimizer.join();
        // The metastore makes each of its tables on first use, but its hand-written SQL expects some to be there.
        try (Statement statement = owner.createStatement()) {
            statement.execute("CREATE TABLE warm_up (a INT) PARTITIONED BY (p INT)");
            statement.execute("ALTER TABLE warm_up ADD PARTITION (p = 1)");
            statement.execute("DROP TABLE warm_up");
        }
        Field client = HiveConnection.class.getDeclaredField("client");
        client.setAccessible(true);
        return new EmbeddedServer(owner, (TCLIService.Iface) client.get(owner));
    }

    TSessionHandle openSession() throws TException {
        TOpenSessionReq request = new TOpenSessionReq(owner.getProtocol());
        request.setConfiguration(Collections.singletonMap("use:database", "default"));
        TOpenSessionResp response = service.OpenSession(request);
        if (!response.isSetSessionHandle()) {
            throw new TException(response.getStatus().getErrorMessage());
        }
        return response.getSessionHandle();
    }

    Statement createStatement(TSessionHandle session) {
        return new HiveStatement(owner, service, session);
    }

    void closeSession(TSessionHandle session) throws TException {
        service.CloseSession(new TCloseSessionReq(session));
        leftovers.sweep();
    }
}
