// From "station,time,reading" lines: each station's first time, last time and sum of readings.
import { type DataInput, type DataOutput, type LongWritable, Path, Text, type Writable } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  JobClient,
  JobConf,
  type Mapper,
  MapReduceBase,
  type OutputCollector,
  type Partitioner,
  type Reducer,
  type ValueIterator,
} from 'dualmr/mapred';
import { ByStation, StationTime } from '../../test/jobs/secondary-sort.js';

export { ByStation, StationTime };

// In this API the key stays at the group's first, so the value has to carry the time too.
export class Reading implements Writable {
  time = 0;
  value = 0;

  write(output: DataOutput): void {
    output.writeInt(this.time);
    output.writeInt(this.value);
  }

  readFields(input: DataInput): void {
    this.time = input.readInt();
    this.value = input.readInt();
  }
}

export class Readings extends MapReduceBase implements Mapper<LongWritable, Text, StationTime, Reading> {
  private readonly key = new StationTime();
  private readonly reading = new Reading();

  map(_offset: LongWritable, line: Text, output: OutputCollector<StationTime, Reading>): void {
    const [station = '', time, reading] = line.toString().split(',');
    this.key.station.set(station);
    this.key.time = Number(time);
    this.reading.time = this.key.time;
    this.reading.value = Number(reading);
    output.collect(this.key, this.reading);
  }
}

export class StationPartitioner extends MapReduceBase implements Partitioner<StationTime, Reading> {
  getPartition(key: StationTime, _reading: Reading, partitions: number): number {
    return (key.station.hashCode() & 0x7fffffff) % partitions;
  }
}

export class Summary extends MapReduceBase implements Reducer<StationTime, Reading, Text, Text> {
  reduce(key: StationTime, readings: ValueIterator<Reading>, output: OutputCollector<Text, Text>): void {
    let [last, sum] = [key.time, 0];
    while (readings.hasNext()) {
      const reading = readings.next();
      last = reading.time;
      sum += reading.value;
    }
    output.collect(key.station, new Text(`${key.time} ${last} ${sum}`));
  }
}

export async function main([input, output]: [string, string]): Promise<void> {
  const conf = new JobConf();
  conf.setMapperClass(Readings);
  conf.setMapOutputKeyClass(StationTime);
  conf.setMapOutputValueClass(Reading);
  conf.setPartitionerClass(StationPartitioner);
  conf.setOutputValueGroupingComparator(ByStation);
  conf.setReducerClass(Summary);
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(Text);
  FileInputFormat.setInputPaths(conf, new Path(input));
  FileOutputFormat.setOutputPath(conf, new Path(output));
  await JobClient.runJob(conf);
}
