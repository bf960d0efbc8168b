import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Node's arguments for the sound process. Its script is beside this one, in the bundle too. */
export function getSoundProcessArguments(): string[] {
  const extension = extname(import.meta.url);
  const script = fileURLToPath(new URL(`sound-process${extension}`, import.meta.url));
  const loader = extension === '.ts' ? ['--import', import.meta.resolve('tsx')] : [];
  return [...loader, script, String(process.pid)];
}

/** Says how a process ended, as in "it was ended by SIGKILL". */
export const describeExit = (code: number | null, signal: string | null): string =>
  signal === null ? `exited with code ${code}` : `was ended by ${signal}`;
