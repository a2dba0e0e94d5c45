import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class SecondarySort extends Peer {
  public static class StationTime implements WritableComparable<StationTime> {
    final Text station = new Text();
    int time;

    public void write(DataOutput out) throws IOException { station.write(out); out.writeInt(time); }
    public void readFields(DataInput in) throws IOException { station.readFields(in); time = in.readInt(); }
    public int compareTo(StationTime other) {
      int order = station.compareTo(other.station);
      return order != 0 ? order : Integer.compare(time, other.time);
    }
  }

  public static class ByStation extends WritableComparator {
    public ByStation() { super(StationTime.class, true); }
    public int compare(WritableComparable a, WritableComparable b) {
      return ((StationTime) a).station.compareTo(((StationTime) b).station);
    }
  }

  public static class StationPartitioner extends Partitioner<StationTime, IntWritable> {
    public int getPartition(StationTime key, IntWritable value, int partitions) {
      return (key.station.hashCode() & Integer.MAX_VALUE) % partitions;
    }
  }

  public static class Readings extends Mapper<LongWritable, Text, StationTime, IntWritable> {
    private final StationTime key = new StationTime();
    private final IntWritable reading = new IntWritable();

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      key.station.set(fields[0]);
      key.time = Integer.parseInt(fields[1]);
      reading.set(Integer.parseInt(fields[2]));
      context.write(key, reading);
    }
  }

  public static class Summary extends Reducer<StationTime, IntWritable, Text, Text> {
    protected void reduce(StationTime key, Iterable<IntWritable> readings, Context context) throws IOException, InterruptedException {
      int first = key.time, sum = 0;
      for (IntWritable reading : readings) sum += reading.get();
      context.write(key.station, new Text(first + " " + key.time + " " + sum));
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(Readings.class);
    job.setMapOutputKeyClass(StationTime.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setPartitionerClass(StationPartitioner.class);
    job.setGroupingComparatorClass(ByStation.class);
    job.setReducerClass(Summary.class);
    return finish(job);
  }
}
