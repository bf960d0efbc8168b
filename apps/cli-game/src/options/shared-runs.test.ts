// A shared result's command and link give exactly the run's options, whatever its seed.
import { execFileSync } from 'node:child_process';
import { CHOICE_PARSERS, createServices, createSoloOptions } from '@void-gladiator/client';
import { openShare, parseLink } from '@void-gladiator/client/internals';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import {
  DIFFICULTIES,
  GLADIATORS,
  LAST_WAVE,
  listUnlockableCards,
  MAX_RANK,
} from '@void-gladiator/content';
import { createRandom, pickRandom } from '@void-gladiator/shared';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addDisplayOptions } from './display-options.ts';
import { readRunOptions, withRunOptions } from './run-options.ts';

// prettier-ignore
const SEED_PARTS = [
  ' ', '  ', "'", '"', '\\', '$(echo x)', '`echo x`', '$HOME', '!', '!!', '-', '--', '--mute', '-V',
  '😀', '👩‍👩‍👧', 'é', '剣', '<b>', '&amp;', '&', '%', '%41', '+', '=', '#', '?', '*', '_', '~', ';', '|',
  '{a,b}', '{dash}', '.', ',', '(', ')', '[', ']', 'ember', '7',
];
const RUN_COUNT = 400;
const NOW = new Date();

function drawRun(random) {
  const pick = (items) => pickRandom(random, items);
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const seed = CHOICE_PARSERS.seed(
    upTo(pick(upTo(6)))
      .map(() => pick(SEED_PARTS))
      .join(''),
  );
  const unlockable = listUnlockableCards();
  const choices = {
    mode: pick(['campaign', 'campaign', 'campaign', 'blitz', 'daily']),
    day: pick(['2024-02-29', '2025-12-31']),
    seed: seed.ok ? seed.value : 'ember',
    gladiator: pick(Object.keys(GLADIATORS)),
    difficulty: pick(Object.keys(DIFFICULTIES)),
    wave: pick([1, pick(upTo(LAST_WAVE))]),
    rank: pick([0, pick(upTo(MAX_RANK))]),
    pool: pick([[], unlockable, unlockable.filter(() => pick([true, false]))]),
  };
  return createSoloOptions(choices, NOW);
}

const random = createRandom('shared runs');
const RUNS = Array.from({ length: RUN_COUNT }, () => drawRun(random));

function listResults(overrides) {
  const platform = createMemoryPlatform(overrides);
  const services = createServices(platform);
  return RUNS.map((options) => {
    const summary = { outcome: 'fell', score: 0, wave: options.firstWave, killedBy: null };
    openShare(services, { runId: 'run', options, summary });
    return platform.copiedText;
  });
}

const lastLine = (text) => text.split('\n').at(-1);

function parsePlayCommand(args) {
  const program = new Command().version('1').exitOverride();
  addDisplayOptions(program);
  const play = withRunOptions(program.command('play'));
  program.parse(args, { from: 'user' });
  return readRunOptions(play);
}

/** The state hash depends on the order of the keys too. */
const toJson = (runs) => runs.map((options) => JSON.stringify(options));

test('the command, as a shell reads it, gives the run’s options', () => {
  const commands = listResults().map(lastLine);
  // An interactive shell would expand a `!` that is not in single quotes.
  expect(commands.filter((line) => line.replace(/\\.|'[^']*'/g, '').includes('!'))).toEqual([]);
  // In fish, a backslash is an escape inside single quotes too.
  const pieces = commands.flatMap((line) => line.match(/\\.|'[^']*'/g) ?? []);
  expect(pieces.filter((piece) => piece.startsWith("'") && piece.includes('\\'))).toEqual([]);
  // Each command prints its arguments, one to a line, and then an empty line.
  const script = commands.map(
    (line) => line.replace(/^void-gladiator /, "printf '%s\\n' ") + " ''",
  );
  const output = execFileSync('sh', { input: script.join('\n'), encoding: 'utf8' });
  const calls = output.trimEnd().split('\n\n');
  expect(toJson(calls.map((call) => parsePlayCommand(call.split('\n'))))).toEqual(toJson(RUNS));
});

test('the link gives the run’s options, and has nothing at which a chat would cut it', () => {
  const toUrl = (fragment) => `https://example.org/#${fragment}`;
  const fragments = listResults({ links: { toUrl } }).map((text) => new URL(lastLine(text)).hash);
  for (const fragment of fragments) expect(fragment).toMatch(/^#[a-zA-Z\d%&=-]*[a-z\d]$/);
  const parsed = fragments.map((fragment) => parseLink(fragment.slice(1)).value.choices);
  expect(toJson(parsed.map((choices) => createSoloOptions(choices, NOW)))).toEqual(toJson(RUNS));
});
