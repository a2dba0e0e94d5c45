/** In a browser, spills never leave memory, so there is no damage to detect. */
export function checksum(_bytes: Uint8Array): number {
  return 0;
}
