// The screen that says whom the player is about to race, or why a run cannot be raced.
import { isResumableRun } from '@void-gladiator/game-core';
import type { LabelledValue, RunOptions, Scene } from '@void-gladiator/protocol';
import type { RecordedRun } from '@void-gladiator/replay';
import { escapeBraces, formatNumber } from '@void-gladiator/ui';
import type { RunLoader } from '../replays/run-actions.ts';
import { createSceneForRun } from '../replays/try-load-run.ts';
import { formatOptions } from '../runs/format-choices.ts';
import { createRefusalScene } from '../scenes/message-scene.ts';
import { createRunOfferScene } from '../scenes/run-offer-scene.ts';
import type { Services } from '../services.ts';
import { findBestGhost } from './find-best.ts';
import { readGhostOptions } from './ghost-options.ts';
import { describeGhostEnding, identifyGhost, readGhostResult } from './ghost-result.ts';
import { createWaveLister } from './ghost-waves.ts';
import { createGhost } from './race.ts';
import { createGhostCopier } from './saved-ghost.ts';

const refuse = (reason: string): Scene => createRefusalScene('No race', reason);

function listFacts(run: RecordedRun): LabelledValue[] {
  const score = `${formatNumber(readGhostResult(run).score)} · ${describeGhostEnding(run)}`;
  const name =
    run.player === null && !run.isStored ? 'A replay with no name' : identifyGhost(run).name;
  return [
    { label: 'Ghost', value: escapeBraces(name), tone: 'accent' },
    { label: 'To beat', value: score, tone: 'accent' },
  ];
}

function listNotes(run: RecordedRun): string[] {
  const { hasOtherRules, isSlowed } = identifyGhost(run);
  const { firstWave } = run.sittings[0].header.start.options;
  const joinsAt = createWaveLister(run)()[0]?.number ?? firstWave;
  return [
    hasOtherRules && 'The ghost played under other rules, so its waves may differ.',
    isSlowed && 'The ghost played with the game slowed.',
    joinsAt > firstWave && `Its replay starts at wave ${joinsAt}, so the ghost joins you there.`,
  ].filter((note) => note !== false);
}

function offerRace(services: Services, run: RecordedRun): Scene {
  const options = readGhostOptions(run, services.platform.now());
  if (!options.ok) return refuse(options.fault);
  const copier = createGhostCopier(services.store, run);
  const panel = createRunOfferScene(options.value, services, {
    title: 'Race a ghost',
    label: 'Race',
    facts: listFacts(run),
    notes: listNotes(run),
    ghost: createGhost(run, options.value, copier.keep),
  });
  return {
    ...panel,
    update(input) {
      if (isResumableRun(options.value)) copier.prepare();
      return panel.update(input);
    },
  };
}

export function createRaceScene(services: Services, loadRun: RunLoader): Scene {
  return createSceneForRun(loadRun, (run) => offerRace(services, run), refuse);
}

/** Offers a race against the player's best run with this seed and these options. */
export function createBestRaceScene(services: Services, options: RunOptions): Scene {
  const best = findBestGhost(services.store, formatOptions(options));
  return best ? offerRace(services, best) : refuse('No replay of a run on this seed is kept.');
}
