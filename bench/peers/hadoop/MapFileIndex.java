import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.LineReader;

public class MapFileIndex extends Peer {
  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1] + "-index");
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputFormatClass(MapFileOutputFormat.class);
    if (finish(job) != 0) return 1;

    // Each seek refills the buffer, so the large one that suits the job would slow the lookups.
    getConf().setInt("io.file.buffer.size", 4096);
    FileSystem fs = FileSystem.get(getConf());
    MapFile.Reader[] readers = MapFileOutputFormat.getReaders(new Path(args[1] + "-index"), getConf());
    HashPartitioner<Text, Text> partitioner = new HashPartitioner<>();
    Text line = new Text(), value = new Text();
    try (LineReader lines = new LineReader(fs.open(new Path(args[0], "00001.txt")));
        FSDataOutputStream found = fs.create(new Path(args[1], "part-00000"))) {
      for (int count = 0; count < 10_000 && lines.readLine(line) > 0; count++) {
        Text key = new Text(line.toString().split("\t")[0]);
        found.writeBytes(key + "\t" + MapFileOutputFormat.getEntry(readers, partitioner, key, value) + "\n");
      }
    }
    IOUtils.closeStreams(readers);
    return 0;
  }
}
