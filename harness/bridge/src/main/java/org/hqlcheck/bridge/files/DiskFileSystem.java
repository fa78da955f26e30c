package org.hqlcheck.bridge.files;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk, with each change put to {@link Containment}. Without its native library Hadoop starts a
 * {@code chmod} or {@code ls} process for every file; this does not.
 */
class DiskFileSystem extends RawLocalFileSystem {
    private static final String USER = System.getProperty("user.name");

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        PosixFileAttributes file;
        try {
            file = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
        } catch (FileSystemException e) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        return new FileStatus(
                file.isDirectory() ? 0 : file.size(),
                file.isDirectory(),
                1,
                getDefaultBlockSize(path),
                file.lastModifiedTime().toMillis(),
                file.lastAccessTime().toMillis(),
                FsPermission.valueOf("-" + PosixFilePermissions.toString(file.permissions())),
                USER,
                USER,
                makeQualified(path));
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
        return getFileStatus(path);
    }

    /** In order of name, as on HDFS. The disk's own order would move the rows of a fetch from run to run. */
    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        String[] names = pathToFile(path).list();
        if (names == null) {
            return new FileStatus[] {getFileStatus(path)};
        }
        Arrays.sort(names);
        List<FileStatus> children = new ArrayList<>();
        for (String name : names) {
            try {
                children.add(getFileStatus(new Path(path, new Path(null, null, name))));
            } catch (FileNotFoundException deletedMeanwhile) {
                // A listing leaves out what another thread has just deleted.
            }
        }
        return children.toArray(new FileStatus[0]);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        String symbols = permission.getUserAction().SYMBOL
                + permission.getGroupAction().SYMBOL
                + permission.getOtherAction().SYMBOL;
        Files.setPosixFilePermissions(changing(path).toPath(), PosixFilePermissions.fromString(symbols));
    }

    /** Everything stays the user's own, or the scratch folder could not be deleted. */
    @Override
    public void setOwner(Path path, String user, String group) throws IOException {
        changing(path);
    }

    @Override
    public void setTimes(Path path, long modified, long accessed) throws IOException {
        changing(path);
        super.setTimes(path, modified, accessed);
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission permission)
            throws IOException {
        changing(path);
        return super.createOutputStreamWithMode(path, append, permission);
    }

    @Override
    protected boolean mkOneDirWithMode(Path path, File folder, FsPermission permission) throws IOException {
        return !folder.isDirectory() && super.mkOneDirWithMode(path, changing(path), permission);
    }

    @Override
    public boolean truncate(Path path, long length) throws IOException {
        changing(path);
        return super.truncate(path, length);
    }

    @Override
    public boolean rename(Path source, Path target) throws IOException {
        changing(source);
        changing(target);
        return super.rename(source, target);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        changing(path);
        return super.delete(path, recursive);
    }

    private File changing(Path path) throws IOException {
        File file = pathToFile(path);
        Containment.checkChange(file);
        return file;
    }
}
