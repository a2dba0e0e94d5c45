import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Shared {
  public static class Twice
      extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(offset, line);
      context.write(offset, new Text(line + "*"));
    }
  }

  public static class Star
      extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      line.set(line + "*");
      context.write(offset, line);
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Shared.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    ChainMapper.addMapper(job, Twice.class, LongWritable.class, Text.class,
        LongWritable.class, Text.class, null);
    ChainMapper.addMapper(job, Star.class, LongWritable.class, Text.class,
        LongWritable.class, Text.class, null);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
