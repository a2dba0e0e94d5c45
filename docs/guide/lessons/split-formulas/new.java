import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SplitFormula {
  // Prints the numbers that go into the formula.
  public static class Explained extends TextInputFormat {
    @Override
    protected long computeSplitSize(
        long blockSize, long minSize, long maxSize) {
      long size = super.computeSplitSize(blockSize, minSize, maxSize);
      System.out.printf("max(minSize %d, min(maxSize %d, blockSize %d)) = %d%n",
          minSize, maxSize, blockSize, size);
      return size;
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(SplitFormula.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setInputFormatClass(Explained.class);
    // A limit on the size of a split, whatever their number.
    FileInputFormat.setMaxInputSplitSize(job, 50);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
