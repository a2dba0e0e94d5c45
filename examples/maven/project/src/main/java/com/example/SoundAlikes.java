package com.example;

import java.io.IOException;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.codec.language.Soundex;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Groups the surnames that sound alike. */
public class SoundAlikes {
  enum Lines { BLANK }

  public static class BySound extends MapReduceBase implements Mapper<LongWritable, Text, Text, Text> {
    private final Soundex soundex = new Soundex();

    @Override
    public void map(LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String name = line.toString().trim();
      if (name.isEmpty()) {
        reporter.incrCounter(Lines.BLANK, 1);
      } else {
        output.collect(new Text(soundex.encode(name)), new Text(name));
      }
    }
  }

  public static class Spellings extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text sound, Iterator<Text> names, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      Set<String> spellings = new TreeSet<>();
      while (names.hasNext()) {
        spellings.add(names.next().toString());
      }
      output.collect(sound, new Text(String.join(",", spellings)));
    }
  }

  public static void main(String[] args) throws IOException {
    JobConf conf = new JobConf(SoundAlikes.class);
    conf.setJobName("sound-alikes");
    conf.setMapperClass(BySound.class);
    conf.setReducerClass(Spellings.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
