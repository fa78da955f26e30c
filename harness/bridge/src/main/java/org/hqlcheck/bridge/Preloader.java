package org.hqlcheck.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Loads classes before the engine asks for them. None is initialised, so none of their code runs. */
final class Preloader {
    private Preloader() {}

    static void start() {
        String list = System.getProperty("hqlcheck.classList");
        if (list != null) {
            new Thread(() -> loadAll(list), "hqlcheck-preloader").start();
        }
    }

    private static void loadAll(String list) {
        try {
            Files.readAllLines(Paths.get(list)).forEach(Preloader::load);
        } catch (IOException deletedMeanwhile) {
            // The engine loads each class when it needs it.
        }
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, Preloader.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError notOfThisLoader) {
            // The list also names classes that a job's own loader found.
        }
    }
}
