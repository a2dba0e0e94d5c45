import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the package. All built modules sit directly in `dist/`. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}
