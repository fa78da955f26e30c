package org.hqlcheck.engines.local;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The TCP addresses on which a process listens, from Linux's {@code /proc}. */
final class ListeningSockets {
    private static final String LISTENING = "0A";

    private ListeningSockets() {}

    static List<String> of(Process process) throws IOException {
        Set<String> descriptors = descriptors(process);
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] fields = line.strip().split(" +", -1);
                if (fields[3].equals(LISTENING) && descriptors.contains("socket:[" + fields[9] + "]")) {
                    addresses.add(address(fields[1]));
                }
            }
        }
        return addresses;
    }

    private static Set<String> descriptors(Process process) throws IOException {
        Set<String> targets = new HashSet<>();
        try (Stream<Path> links = Files.list(Path.of("/proc", Long.toString(process.pid()), "fd"))) {
            for (Path link : links.toList()) {
                try {
                    targets.add(Files.readSymbolicLink(link).toString());
                } catch (NoSuchFileException closedMeanwhile) {
                    // A listening socket stays open.
                }
            }
        }
        return targets;
    }

    /** The kernel prints an address as words in the machine's byte order. */
    private static String address(String field) throws IOException {
        int colon = field.indexOf(':');
        ByteBuffer bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int start = 0; start < colon; start += 8) {
            bytes.putInt(HexFormat.fromHexDigits(field, start, start + 8));
        }
        return InetAddress.getByAddress(bytes.array()).getHostAddress() + ":"
                + HexFormat.fromHexDigits(field, colon + 1, field.length());
    }
}
