// The screen that says what run a link or a ghost holds, and starts it if the player agrees.
import {
  encodePool,
  getDailyDay,
  getDifficulty,
  getGladiatorKind,
  listSeedFacts,
  MODES,
  RANKS,
} from '@void-gladiator/content';
import { isPracticeRun } from '@void-gladiator/game-core';
import type {
  Ghost,
  LabelledValue,
  NewRunOptions,
  Scene,
  SceneRequest,
  ScreenBlock,
} from '@void-gladiator/protocol';
import {
  backAction,
  closeScene,
  confirmAction,
  createMenu,
  createScreenScene,
  escapeBraces,
} from '@void-gladiator/ui';
import { applyUnlocks } from '../career/apply-unlocks.ts';
import { isPastDaily } from '../daily/describe-daily.ts';
import { describePausedRun } from '../runs/describe-paused-run.ts';
import type { Services } from '../services.ts';

function listFacts(options: NewRunOptions): LabelledValue[] {
  const { mode, seed, gladiators, difficulty, firstWave, rank = 0, lockedCards = [] } = options;
  const numeral = RANKS[rank - 1]?.numeral;
  const facts = [
    { label: 'Mode', value: MODES[mode].name },
    ...gladiators.map((id) => ({ label: 'Gladiator', value: getGladiatorKind(id).name })),
    { label: 'Difficulty', value: getDifficulty(difficulty).name },
    ...(numeral === undefined ? [] : [{ label: 'Rank', value: numeral }]),
    ...(firstWave > 1 ? [{ label: 'First wave', value: String(firstWave) }] : []),
    ...(seed === null ? [] : listSeedFacts({ seed, pool: encodePool(lockedCards) })),
  ];
  return facts.map(({ label, value }) => ({ label, value: escapeBraces(value), tone: 'strong' }));
}

/** What the screen says besides the options. */
interface Offer {
  title: string;
  /** The label of the entry that starts the run. */
  label: string;
  facts: LabelledValue[];
  notes: string[];
  ghost?: Ghost;
}

const LINK_OFFER: Offer = { title: 'A challenge', label: 'Fight', facts: [], notes: [] };

export function createRunOfferScene(
  options: NewRunOptions,
  { platform, career, runs }: Services,
  offer: Offer = LINK_OFFER,
): Scene {
  const { title, label, ghost } = offer;
  career.refresh();
  const offered = applyUnlocks(options, career.unlocks());
  const day = getDailyDay(offered);
  const isLate = isPastDaily(offered, platform.now());
  const notes = [
    ...offer.notes,
    isLate ? 'This day has passed, so it does not count for your streak.' : null,
    day !== null && !isLate && ghost ? 'A race counts as a try at today’s Daily.' : null,
    isPracticeRun(offered) ? 'This run is practice, and sets no record.' : null,
    describePausedRun(runs, label),
  ].filter((note) => note !== null);
  const description: ScreenBlock[] = [
    ...offered.gladiators.map((id): ScreenBlock => ({
      type: 'portrait',
      figure: { id, pose: 'ready' },
    })),
    { type: 'facts', facts: [...offer.facts, ...listFacts(offered)] },
    ...notes.map((text): ScreenBlock => ({ type: 'text', text, tone: 'gold' })),
    { type: 'gap' },
  ];

  // Going by way of the title saves a run in progress, which `start_run` alone would end.
  const fight = (): SceneRequest[] => [
    { type: 'show_title' },
    { type: 'start_run', options, ghost },
  ];
  const menu = createMenu(() => [
    { id: 'fight', label, choose: fight },
    { id: 'back', label: 'Back', choose: closeScene },
  ]);

  return createScreenScene({
    actions: () => [confirmAction(undefined, menu.choose), backAction(undefined, closeScene)],
    handleOtherCommand: menu.handle,
    content: () => ({
      layout: 'panel',
      title,
      blocks: [...description, menu.block()],
    }),
  });
}
