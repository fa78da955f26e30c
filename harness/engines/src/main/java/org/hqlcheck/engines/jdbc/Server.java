package org.hqlcheck.engines.jdbc;

import java.time.Duration;
import org.hqlcheck.api.EngineInfo;
import org.hqlcheck.engines.protocol.Staging;

/** What the sessions of one server share. */
record Server(EngineInfo info, Login login, DriverCalls calls, Duration timeout, Staging staging) {}
