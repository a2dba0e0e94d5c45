import java.io.File;
import java.nio.file.Files;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.security.Credentials;

/** Prints what Hadoop's own client finds, or has it leave a file open. */
public class Facts {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf();
    if (args[0].equals("token")) {
      Credentials credentials = new Credentials();
      System.out.print(FileSystem.get(conf).addDelegationTokens("nobody", credentials)[0].encodeToUrlString());
      credentials.writeTokenStorageFile(new Path(new File(args[1]).toURI()), conf);
      return;
    }
    Path file = new Path(args[1]);
    if (args[0].equals("leave-open")) {
      FSDataOutputStream stream = FileSystem.get(conf).create(file, true, 4096, (short) 2, 1024);
      // Only the first flush in each block tells the NameNode a length.
      for (byte each : Files.readAllBytes(new File(args[2]).toPath())) {
        stream.write(each);
        stream.hflush();
      }
      Runtime.getRuntime().halt(0);
    }
    for (BlockLocation block : FileSystem.get(conf).getFileBlockLocations(file, 0, Long.MAX_VALUE)) {
      print("block", block.getOffset(), block.getLength(), block.getTopologyPaths());
    }
    FileInputFormat.addInputPath(conf, file);
    TextInputFormat format = new TextInputFormat();
    format.configure(conf);
    for (int i = 2; i < args.length; i++) {
      conf.set("mapreduce.input.fileinputformat.split.minsize", args[i]);
      for (InputSplit split : format.getSplits(conf, 1)) {
        print("split " + args[i], ((FileSplit) split).getStart(), split.getLength(), split.getLocations());
      }
    }
  }

  private static void print(String what, long start, long length, String[] places) {
    System.out.println(what + "\t" + start + "\t" + length + "\t" + String.join(",", places));
  }
}
