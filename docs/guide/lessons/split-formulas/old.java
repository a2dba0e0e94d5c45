import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;

public class SplitFormula {
  // Prints the numbers that go into the formula.
  public static class Explained extends TextInputFormat {
    @Override
    protected long computeSplitSize(
        long goalSize, long minSize, long blockSize) {
      long size = super.computeSplitSize(goalSize, minSize, blockSize);
      System.out.printf(
          "max(minSize %d, min(goalSize %d, blockSize %d)) = %d%n", minSize,
          goalSize, blockSize, size);
      return size;
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(SplitFormula.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(Explained.class);
    // A wish for a number of splits: goalSize is totalSize / 3.
    conf.setNumMapTasks(3);
    JobClient.runJob(conf);
  }
}
