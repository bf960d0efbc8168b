// Builds the site into the folder that is its argument. A host that runs from the source starts
// this program, and holds its standard input open, so that it ends however the host does.
import { renameSync, rmSync, utimesSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { join } from 'node:path';

/** The match comes first. At a lower priority still, a busy computer would take minutes to build. */
const NICENESS = 5;

const startTime = new Date();
const folder = process.argv[2];
// The site is built apart, so that nobody serves half of one.
const draft = `${folder}-${process.pid}`;
const remove = (path) => rmSync(path, { recursive: true, force: true });

process.on('exit', () => remove(draft));
process.stdin.on('close', () => process.exit(1)).resume();
// These come from the host's terminal too, and would skip the `exit` handler.
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
// This comes before the build tools load, since their threads inherit it.
setPriority(Math.max(NICENESS, getPriority()));

const { buildReplayPlayer } = await import('./build-replay-player.js');
const { buildSite } = await import('./build-site.js');
await buildSite(draft, (await buildReplayPlayer()).inputs);
// A source file that was edited during the build must count as newer than the site.
utimesSync(join(draft, 'index.html'), startTime, startTime);
remove(folder);
renameSync(draft, folder);
process.exit(0);
