import type { CompressionCodec } from '../../../codecs/codec.js';
import { DefaultCodec } from '../../../codecs/zlib.js';
import type { Configuration } from '../../../conf/index.js';
import { newConfigured } from '../../../io/configured.js';
import type { Class } from '../../../java-base/classes.js';
import type { CompressionType } from '../../../sequence-file/header.js';
import { compressionTypeOf } from '../../../sequence-file/writer.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';

const COMPRESS = 'mapreduce.output.fileoutputformat.compress';
const CODEC = `${COMPRESS}.codec`;
const TYPE = `${COMPRESS}.type`;

/** Sets whether output files are compressed. */
export function setCompressOutput(job: JobSettings, compress: boolean): void {
  confOf(job).setBoolean(COMPRESS, compress);
}

/** Whether output files are compressed. */
export function getCompressOutput(job: JobSettings): boolean {
  return confOf(job).getBoolean(COMPRESS, false);
}

/** Compresses output files with this codec. */
export function setOutputCompressorClass(job: JobSettings, codec: Class<CompressionCodec>): void {
  setCompressOutput(job, true);
  confOf(job).setClass(CODEC, codec);
}

/** The codec that the job names, or else the default. */
export function getOutputCompressorClass(
  job: JobSettings,
  defaultCodec: Class<CompressionCodec> = DefaultCodec,
): Class<CompressionCodec> {
  return confOf(job).getClass(CODEC, defaultCodec);
}

/** Compresses SequenceFile output by record or by block. */
export function setOutputCompressionType(job: JobSettings, type: CompressionType): void {
  setCompressOutput(job, true);
  confOf(job).set(TYPE, type);
}

/** What SequenceFile output compresses once compression is on, by default each record. */
export function getOutputCompressionType(job: JobSettings): CompressionType {
  return compressionTypeOf(confOf(job), TYPE);
}

/** The codec of the job's output, if that is compressed. */
export function outputCodec(conf: Configuration): CompressionCodec | undefined {
  return getCompressOutput(conf) ? newConfigured(getOutputCompressorClass(conf), conf) : undefined;
}
