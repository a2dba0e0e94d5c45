import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class LargestPayment extends Peer {
  public static class Payments extends Mapper<LongWritable, Text, LongWritable, DoubleWritable> {
    private final LongWritable account = new LongWritable();
    private final DoubleWritable amount = new DoubleWritable();

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      account.set(Long.parseLong(fields[0]));
      amount.set(Double.parseDouble(fields[1]));
      context.write(account, amount);
    }
  }

  public static class Largest extends Reducer<LongWritable, DoubleWritable, LongWritable, DoubleWritable> {
    protected void reduce(LongWritable account, Iterable<DoubleWritable> amounts, Context context) throws IOException, InterruptedException {
      double largest = 0;
      for (DoubleWritable amount : amounts) largest = Math.max(largest, amount.get());
      context.write(account, new DoubleWritable(largest));
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(Payments.class);
    job.setCombinerClass(Largest.class);
    job.setReducerClass(Largest.class);
    job.setOutputKeyClass(LongWritable.class);
    job.setOutputValueClass(DoubleWritable.class);
    return finish(job);
  }
}
