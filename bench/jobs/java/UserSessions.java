import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Each user's sessions, by a secondary sort on a key without a raw comparator. */
public class UserSessions {
  public static class Visit implements WritableComparable<Visit> {
    String user;
    long time;

    public void write(DataOutput out) throws IOException {
      out.writeUTF(user);
      out.writeLong(time);
    }

    public void readFields(DataInput in) throws IOException {
      user = in.readUTF();
      time = in.readLong();
    }

    public int compareTo(Visit other) {
      int byUser = user.compareTo(other.user);
      return byUser != 0 ? byUser : Long.compare(time, other.time);
    }
  }

  public static class ByUser extends Partitioner<Visit, IntWritable> {
    @Override
    public int getPartition(Visit visit, IntWritable value, int partitions) {
      return (visit.user.hashCode() & Integer.MAX_VALUE) % partitions;
    }
  }

  public static class SameUser extends WritableComparator {
    public SameUser() {
      super(Visit.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Visit) a).user.compareTo(((Visit) b).user);
    }
  }

  public static class VisitMapper extends Mapper<LongWritable, Text, Visit, IntWritable> {
    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      String[] fields = value.toString().split("::");
      try {
        Visit visit = new Visit();
        visit.user = fields[0];
        visit.time = Long.parseLong(fields[3]) * 1000L;
        context.write(visit, new IntWritable(Integer.parseInt(fields[1])));
      } catch (RuntimeException e) {
        context.getCounter("Sessions", e.getClass().getSimpleName()).increment(1);
      }
    }
  }

  public static class SessionReducer extends Reducer<Visit, IntWritable, Text, Text> {
    private static final long GAP = 7 * 24 * 60 * 60 * 1000L;

    @Override
    protected void reduce(Visit key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int sessions = 0;
      long last = 0;
      long active = 0;
      for (IntWritable item : values) {
        if (key.time - last > GAP) sessions++;
        else active += key.time - last;
        last = key.time;
      }
      context.write(new Text(key.user), new Text(sessions + "\t" + active / 1000 / sessions));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(UserSessions.class);
    job.setMapperClass(VisitMapper.class);
    job.setReducerClass(SessionReducer.class);
    job.setPartitionerClass(ByUser.class);
    job.setGroupingComparatorClass(SameUser.class);
    job.setMapOutputKeyClass(Visit.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
