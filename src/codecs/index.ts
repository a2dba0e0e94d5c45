export { BZip2Codec } from './bzip2/codec.js';
export { CompressionCodec } from './codec.js';
export { CompressionCodecFactory } from './factory.js';
export { FramedCodec, Lz4Codec, SnappyCodec } from './framed.js';
export { DefaultCodec, DeflateCodec, GzipCodec } from './zlib.js';
export { ZStandardCodec } from './zstandard.js';
