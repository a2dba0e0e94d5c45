import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.text.DecimalFormat;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Locale;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The mean delay of each airline and airport, by day of the week. */
public class FlightDelays {
  public static class Delay implements Writable {
    private final LongWritable minutes = new LongWritable();
    private final IntWritable flights = new IntWritable();

    void set(long minutes, int flights) {
      this.minutes.set(minutes);
      this.flights.set(flights);
    }

    public void write(DataOutput out) throws IOException {
      minutes.write(out);
      flights.write(out);
    }

    public void readFields(DataInput in) throws IOException {
      minutes.readFields(in);
      flights.readFields(in);
    }
  }

  public static class FlightMapper extends Mapper<LongWritable, Text, Text, Delay> {
    private final SimpleDateFormat date = new SimpleDateFormat("M/d/yyyy");
    private final SimpleDateFormat weekday = new SimpleDateFormat("EEEE", Locale.US);
    private final Delay delay = new Delay();

    @Override
    protected void setup(Context context) {
      date.setLenient(false);
    }

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      String[] columns = value.toString().replace("\"", "").split(",");
      try {
        delay.set(Integer.valueOf(columns[7]), 1);
        StringBuilder group = new StringBuilder(columns[1]);
        group.append('/').append(columns[3]).append('/').append(weekday.format(date.parse(columns[0])));
        context.write(new Text(group.toString()), delay);
      } catch (ParseException | RuntimeException e) {
        System.out.println("Ignored: " + value);
      }
    }
  }

  public static class MeanReducer extends Reducer<Text, Delay, Text, Text> {
    private final DecimalFormat twoPlaces = new DecimalFormat("#0.00");

    @Override
    protected void reduce(Text key, Iterable<Delay> values, Context context)
        throws IOException, InterruptedException {
      long minutes = 0;
      int flights = 0;
      for (Delay delay : values) {
        minutes += delay.minutes.get();
        flights += delay.flights.get();
      }
      context.write(key, new Text(flights + " flights, " + twoPlaces.format((double) minutes / flights)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(FlightDelays.class);
    job.setMapperClass(FlightMapper.class);
    job.setReducerClass(MeanReducer.class);
    job.setMapOutputValueClass(Delay.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
