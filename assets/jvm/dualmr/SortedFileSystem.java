package dualmr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local file system, listing folders by name as HDFS does, and not in the disk's order. */
public final class SortedFileSystem extends LocalFileSystem {
  public SortedFileSystem() {
    super(new RawLocalFileSystem() {
      @Override
      public FileStatus[] listStatus(Path folder) throws IOException {
        FileStatus[] entries = super.listStatus(folder);
        Arrays.sort(entries);
        return entries;
      }

      /** Without its native library, Hadoop starts a chmod process for every file. */
      @Override
      public void setPermission(Path path, FsPermission mode) throws IOException {
        String symbols = mode.getUserAction().SYMBOL + mode.getGroupAction().SYMBOL + mode.getOtherAction().SYMBOL;
        Files.setPosixFilePermissions(pathToFile(path).toPath(), PosixFilePermissions.fromString(symbols));
      }
    });
  }
}
