// `pnpm bench [PART...]` prints the table of docs/performance.md. A missed target is only reported.
// The command fails when a part cannot measure, or when a renderer draws a wrong screen.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { BENCHMARK_PARTS } from './benchmark-list.ts';
import { formatRow, TABLE_HEADING } from './results-table.ts';

async function printRows(name: string): Promise<void> {
  const part = await BENCHMARK_PARTS[name]?.();
  for (const row of (await part?.measure()) ?? []) console.log(formatRow(row));
}

/** Runs each part in its own process, so that none inherits another's heap or compiled code. */
function printTable(names: readonly string[]): number {
  console.log(TABLE_HEADING);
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
const partNames = Object.keys(BENCHMARK_PARTS);
const unknownName = positionals.find((name) => !partNames.includes(name));

if (unknownName !== undefined) {
  console.error(`There is no part "${unknownName}". The parts are ${partNames.join(', ')}.`);
  process.exitCode = 2;
} else if (values['rows-of'] === undefined) {
  process.exitCode = printTable(positionals.length > 0 ? positionals : partNames);
} else {
  await printRows(values['rows-of']);
  // The peer renderers keep handles open, so the process would not exit by itself.
  process.stdout.write('', () => process.exit());
}
