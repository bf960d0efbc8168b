import { fstatSync, writeFileSync } from 'node:fs';
import { EXIT_CODES } from '../errors-and-exit-codes.ts';

/**
 * Makes the program fail if its output is redirected to a file that cannot take all of it.
 * Node's own stream ignores a short write, and `console.log` ignores an error.
 */
export function failOnUnwrittenOutput(): void {
  const { stdout } = process;
  const stats = fstatSync(stdout.fd);
  if (stdout.isTTY || stats.isFIFO() || stats.isSocket()) return;
  stdout._write = (chunk: Uint8Array, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      console.error(`error: cannot write the output (${(error as NodeJS.ErrnoException).code}).`);
      process.exit(EXIT_CODES.failure);
    }
    done();
  };
}
