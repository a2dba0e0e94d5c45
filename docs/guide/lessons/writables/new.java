import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class MeanScore {
  // A sum and a count can be added up in any number of passes.
  public static class Tally implements Writable {
    double sum;
    int count;

    @Override
    public void write(DataOutput output) throws IOException {
      output.writeDouble(sum);
      output.writeInt(count);
    }

    @Override
    public void readFields(DataInput input) throws IOException {
      sum = input.readDouble();
      count = input.readInt();
    }

    @Override
    public String toString() {
      return sum + "/" + count + " = " + sum / count;
    }
  }

  public static class Scores extends Mapper<LongWritable, Text, Text, Tally> {
    @Override
    public void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      Tally tally = new Tally();
      tally.sum = Double.parseDouble(fields[1]);
      tally.count = 1;
      context.write(new Text(fields[0]), tally);
    }
  }

  public static class Add extends Reducer<Text, Tally, Text, Tally> {
    @Override
    public void reduce(Text name, Iterable<Tally> tallies, Context context)
        throws IOException, InterruptedException {
      Tally total = new Tally();
      for (Tally tally : tallies) {
        total.sum += tally.sum;
        total.count += tally.count;
      }
      context.write(name, total);
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(MeanScore.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setMapperClass(Scores.class);
    job.setCombinerClass(Add.class);
    job.setReducerClass(Add.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Tally.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
