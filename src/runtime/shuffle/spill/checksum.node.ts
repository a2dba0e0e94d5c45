export { crc32 as checksum } from 'node:zlib';
