import { afterEach, beforeEach, vi } from 'vitest';

/**
 * Keeps each test, and the programs that it starts, from this machine's AWS settings and from every address of AWS's.
 * `variables` gives the test's own, which must name an endpoint on loopback.
 */
export function useAwsEnvironment(variables) {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
    const all = {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_CONFIG_FILE: '/dev/null',
      AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
      ...variables(),
    };
    if (!all.AWS_ENDPOINT_URL?.includes('//127.0.0.1:')) throw new Error('The endpoint must be on loopback.');
    for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  });
  afterEach(() => vi.unstubAllEnvs());
}

/** For a program's `env`: takes the keys away. */
export const NO_KEYS = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };
