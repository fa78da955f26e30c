package org.hqlcheck.engines.jdbc;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.EngineException.Kind;

/** Calls a driver on other threads: any call can block for ever, whatever time-out the driver was given. */
final class DriverCalls {
    private final Login login;
    private final ExecutorService threads;

    DriverCalls(Login login, ClassLoader driverLoader) {
        this.login = login;
        this.threads = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "hqlcheck-jdbc");
            thread.setDaemon(true);
            thread.setContextClassLoader(driverLoader);
            return thread;
        });
    }

    /** @throws EngineException if the call fails or runs out of time. It has no cause, which might hold the URL. */
    <T> T call(Duration limit, Callable<T> call) {
        Future<T> result = threads.submit(call);
        try {
            return result.get(limit.toMillis(), MILLISECONDS);
        } catch (TimeoutException e) {
            throw EngineException.timedOut(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new EngineException(Kind.DIED, "interrupted while waiting for the server");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw cause instanceof EngineException known
                    ? known
                    : new EngineException(Kind.DIED, SqlErrors.describe(cause, login));
        }
    }

    /** For tidying up, where there is nothing more to do if the server does not answer. */
    void attempt(Duration limit, AutoCloseable action) {
        try {
            call(limit, () -> {
                action.close();
                return action;
            });
        } catch (EngineException unreachable) {
            // The server ends the session itself once the socket is gone.
        }
    }
}
