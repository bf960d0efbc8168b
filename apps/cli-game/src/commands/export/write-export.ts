import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { ExportStep } from '@void-gladiator/clips';
import { orCommandError } from '../../options/replay-argument.ts';
import { openOutputFile } from '../../output/output-file.ts';
import { showStatus } from '../../output/status-line.ts';

/** Runs an export into the file `out`, showing its progress. Returns what the export returns. */
export async function writeExport<T>(steps: Generator<ExportStep, T>, out: string): Promise<T> {
  const file = openOutputFile(out);
  // A device such as /dev/stdout may be the terminal, where progress would garble the export.
  const showsProgress = !statSync(out, { throwIfNoEntry: false })?.isCharacterDevice();
  let shown = '';
  try {
    for (;;) {
      const step = orCommandError(() => steps.next());
      if (step.done) {
        file.finish();
        return step.value;
      }
      const status = `Exporting: ${Math.floor(100 * step.value.progress)}%`;
      if (status !== shown && showsProgress) showStatus((shown = status));
      file.write(step.value.bytes);
      // Node hears of Ctrl-C only between turns of the event loop.
      await setImmediate();
    }
  } finally {
    file.discard();
    if (shown !== '') showStatus('');
  }
}
