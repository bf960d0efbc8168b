// `pnpm rules:renew` rewrites fingerprint.json from the current rules, which gives them a new id if
// they changed.
import { writeFileSync } from 'node:fs';
import { hashJson } from '@void-gladiator/shared';
import { RULES_ID } from '../rules-id.ts';
import { GOLDEN_RUNS, playGoldenRun } from './golden-runs.ts';
import { hashContentTables } from './hash-content-tables.ts';

const runs = Object.entries(GOLDEN_RUNS).map(([name, run]) => [name, playGoldenRun(run).hashes]);
const fingerprint = { data: hashContentTables(), runs: Object.fromEntries(runs) };
const file = new URL('../fingerprint.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(fingerprint, null, 2)}\n`);

const id = hashJson(fingerprint);
console.log(id === RULES_ID ? `The rules are still ${id}.` : `Rules ${RULES_ID} are now ${id}.`);
