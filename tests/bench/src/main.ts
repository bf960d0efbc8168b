// `pnpm bench [PART...]` prints the table of docs/performance.md. A miss is a result; only a part
// that cannot measure, or draws a wrong screen, makes it fail.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { PARTS } from './parts.ts';
import { formatRow, HEADING } from './row.ts';

async function printRows(name: string): Promise<void> {
  const part = await PARTS[name]?.();
  for (const row of (await part?.measure()) ?? []) console.log(formatRow(row));
}

/** A process each, so that no part inherits another's heap or compiled code. */
function printTable(names: readonly string[]): number {
  console.log(HEADING);
  const failed = names.filter((name) => {
    const args = [...process.execArgv, fileURLToPath(import.meta.url), '--rows-of', name];
    return spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0;
  });
  if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}`);
  return failed.length > 0 ? 1 : 0;
}

const { values, positionals } = parseArgs({
  options: { 'rows-of': { type: 'string' } },
  allowPositionals: true,
});
const known = Object.keys(PARTS);
const unknown = positionals.find((name) => !known.includes(name));

if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (values['rows-of'] === undefined) {
  process.exitCode = printTable(positionals.length > 0 ? positionals : known);
} else {
  await printRows(values['rows-of']);
  // Some peers keep handles open.
  process.stdout.write('', () => process.exit());
}
