package org.hqlcheck.engines.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import org.hqlcheck.api.EngineException;
import org.hqlcheck.api.EngineException.Kind;
import org.hqlcheck.api.Literals;

/**
 * Requests to a child and its answers. A pipe can block for ever in either direction, so a thread of its own uses them
 * while the caller watches the clock. Any fault ends the child: its next line could not be trusted.
 */
final class Channel {
    private static final Duration WATCH_INTERVAL = Duration.ofSeconds(1);
    private static final int EXCERPT_BYTES = 200;

    private final Child child;
    private final LineReader answers;
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "hqlcheck-engine-pipes");
        thread.setDaemon(true);
        return thread;
    });

    @FunctionalInterface
    interface AnswerReader<T> {
        T read(byte[] line) throws IOException;
    }

    Channel(Child child) {
        this.child = child;
        this.answers = new LineReader(child.answers());
    }

    static ObjectNode request(String operation) {
        return Json.object().put("op", operation);
    }

    <T> T ask(ObjectNode request, Duration limit, AnswerReader<T> reader) {
        byte[] line = await(request, limit);
        try {
            return reader.read(line);
        } catch (StreamConstraintsException e) {
            throw fail(
                    Kind.DIED,
                    "the engine's answer is past a limit: "
                            + e.getOriginalMessage().replaceFirst(", from `.*`", ""));
        } catch (IOException e) {
            throw fail(Kind.DIED, "the engine wrote a line that is not JSON: " + excerpt(line));
        } catch (IllegalArgumentException e) {
            String operation = request.path("op").asText();
            throw fail(
                    Kind.DIED,
                    "the engine's answer to " + operation + " is not valid, as " + e.getMessage() + ": "
                            + excerpt(line));
        } catch (EngineException fatal) {
            throw fail(fatal.kind(), fatal.getMessage());
        }
    }

    /** Whether a fault has been thrown or the channel closed. A child that died unasked is found by the next request. */
    boolean hasEnded() {
        return pipes.isShutdown();
    }

    /** Closes the child's input, which tells it to end, and sees that it does. */
    void close() {
        if (child.isAlive()) {
            child.tree().survey();
            try {
                pipes.execute(this::closeRequests);
                child.tree().awaitRoot();
            } catch (RejectedExecutionException alreadyEnding) {
                // Another thread is ending the child; kill() below waits for it.
            }
        }
        kill();
    }

    private byte[] await(ObjectNode request, Duration limit) {
        long begin = System.nanoTime();
        try {
            Future<byte[]> answer = pipes.submit(() -> exchange(request));
            for (long left = limit.toNanos(); left > 0; left = limit.toNanos() - (System.nanoTime() - begin)) {
                boolean wasAlive = child.isAlive();
                try {
                    return answer.get(Math.min(left, WATCH_INTERVAL.toNanos()), NANOSECONDS);
                } catch (TimeoutException stillWaiting) {
                    // A process that the child left behind may be holding the pipe open.
                    if (!wasAlive) {
                        throw ended();
                    }
                    child.tree().survey();
                }
            }
            throw fail(Kind.TIMED_OUT, EngineException.timedOut(limit).getMessage());
        } catch (RejectedExecutionException e) {
            throw new EngineException(Kind.DIED, "the engine has ended", e);
        } catch (InterruptedException e) {
            EngineException failure = fail(Kind.DIED, "interrupted while waiting for the engine");
            Thread.currentThread().interrupt();
            throw failure;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof LineReader.TooLongException tooLong) {
                throw fail(Kind.DIED, "the engine wrote " + tooLong.getMessage());
            }
            throw e.getCause() instanceof EngineException fault ? fail(fault.kind(), fault.getMessage()) : ended();
        }
    }

    private byte[] exchange(ObjectNode request) throws IOException {
        // An extra line would be taken for the next answer, and every later answer for the wrong statement's.
        if (!request.path("op").asText().equals("hello") && answers.hasPending()) {
            throw new EngineException(
                    Kind.DIED, "the engine wrote a line that nothing asked for: " + excerpt(nextLine()));
        }
        child.requests().write(Json.MAPPER.writeValueAsBytes(request));
        child.requests().write('\n');
        child.requests().flush();
        return nextLine();
    }

    private byte[] nextLine() throws IOException {
        byte[] line = answers.next();
        if (line == null) {
            throw new EOFException();
        }
        return line;
    }

    private void closeRequests() {
        try {
            child.requests().close();
        } catch (IOException alreadyClosed) {
            // The child has gone, which is what closing asks of it.
        }
    }

    private EngineException ended() {
        return fail(
                Kind.DIED,
                child.awaitExitCode()
                        .map(code -> "the engine ended with exit code " + code)
                        .orElse("the engine closed its input or output"));
    }

    private EngineException fail(Kind kind, String message) {
        kill();
        return new EngineException(kind, child.withLog(message));
    }

    private void kill() {
        child.kill();
        pipes.shutdownNow();
    }

    private static String excerpt(byte[] line) {
        String start = new String(line, 0, Math.min(line.length, EXCERPT_BYTES), UTF_8).strip();
        return (start.chars().anyMatch(Character::isISOControl) ? Literals.quote(start) : start)
                + (line.length > EXCERPT_BYTES ? "..." : "");
    }
}
