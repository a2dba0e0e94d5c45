package support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;

/** Opens the SequenceFiles that a job wrote. */
public final class SequenceFileParts {
  private SequenceFileParts() {
  }

  /** A reader for each file in a folder, in the order of their names. */
  public static SequenceFile.Reader[] getReaders(Configuration conf, Path folder) throws IOException {
    Path[] parts = FileUtil.stat2Paths(folder.getFileSystem(conf).listStatus(folder));
    Arrays.sort(parts);
    List<SequenceFile.Reader> readers = new ArrayList<SequenceFile.Reader>();
    for (Path part : parts) {
      if (!part.getName().startsWith("_")) {
        readers.add(new SequenceFile.Reader(conf, SequenceFile.Reader.file(part)));
      }
    }
    return readers.toArray(new SequenceFile.Reader[0]);
  }
}
