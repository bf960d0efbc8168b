// A bot's whole career, through the client's own runs, feats and locks. PRINT_CAREER=1 prints it.
import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { createServices, createSoloOptions, describeCareer } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';

const RUNS = 30;
const FIRST_RUNS = 5;
/** One career's start can be lucky, so the first runs are also played for this many more. */
const MORE_CAREERS = Number(process.env.MORE_CAREERS ?? 3);
const MAX_RUN_TICKS = 3600 * TICKS_PER_SECOND;

/** Each career has ids, and so seeds, of its own, whichever tests ran before it. */
function startCareer(number) {
  let count = 0;
  const pad = (value, length) => String(value).padStart(length, '0');
  const freshId = () => `${pad(number, 8)}-0000-4000-8000-${pad(++count, 12)}`;
  return createServices({ ...createMemoryPlatform(), freshId });
}

/** Takes the open gladiators in turn, each at its highest open rank. */
function chooseRun(store, index) {
  const { locked, ranks } = describeCareer(store);
  const open = Object.keys(ranks).filter(
    (id) => !locked.some((lock) => lock.type === 'gladiator' && lock.id === id),
  );
  const gladiator = open[index % open.length];
  return createSoloOptions({ gladiator, rank: ranks[gladiator] }, new Date(0));
}

function playRun({ runs, store }, index) {
  const match = runs.start(chooseRun(store, index));
  const bot = createAutopilot('intermediate', match.options.seed);
  while (match.view().phase !== 'over' && match.view().tick < MAX_RUN_TICKS)
    playBotTick(match, bot);
  return runs.end();
}

const countRunsThatEarned = (results) =>
  results.slice(0, FIRST_RUNS).filter(({ career }) => career.earned.length > 0).length;

function formatRun({ options, summary, career }, index) {
  const earned = career.earned.map(({ name }) => name).join(', ') || 'nothing';
  const setup = `${options.gladiators[0]}, rank ${options.rank ?? 0}`;
  return `${index + 1}. ${setup}: ${summary.outcome} in wave ${summary.wave}. Earned ${earned}. Next: ${career.nextGoal?.name}`;
}

test(
  'a career earns something in four of its first five runs, and has a third of the feats left after 30',
  { timeout: 1_800_000 },
  () => {
    const services = startCareer(0);
    const results = Array.from({ length: RUNS }, (_, index) => playRun(services, index));
    const { feats, lifetime } = describeCareer(services.store);
    const left = feats.filter(({ earned }) => !earned);
    if (process.env.PRINT_CAREER) {
      const leftText = left.map(
        ({ name, progress }) => `${name} ${progress.best}/${progress.target}`,
      );
      console.log(
        [
          ...results.map(formatRun),
          `${left.length} of ${feats.length} left: ${leftText.join(', ')}`,
        ].join('\n'),
      );
    }

    expect(countRunsThatEarned(results)).toBeGreaterThanOrEqual(4);
    expect(left.length * 3).toBeGreaterThanOrEqual(feats.length);
    expect(results[0].options.lockedCards.length).toBeGreaterThan(
      results.at(-1).options.lockedCards.length,
    );
    expect(lifetime.runs).toBe(RUNS);
  },
);

test(
  'other careers earn something in four of their first five runs, on average',
  { timeout: 1_800_000 },
  () => {
    const counts = Array.from({ length: MORE_CAREERS }, (_, career) => {
      const services = startCareer(career + 1);
      return countRunsThatEarned(
        Array.from({ length: FIRST_RUNS }, (_, index) => playRun(services, index)),
      );
    });
    if (process.env.PRINT_CAREER)
      console.log(`Runs that earned, in each career: ${counts.join(' ')}`);
    expect(counts.reduce((sum, count) => sum + count) / MORE_CAREERS).toBeGreaterThanOrEqual(4);
  },
);
