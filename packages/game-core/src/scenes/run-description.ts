import {
  RANKS,
  SCHOOLS,
  UPGRADES,
  getDifficulty,
  getGladiatorKind,
  MODES,
} from '@void-gladiator/content';
import type {
  ScreenBlock,
  OwnedUpgradeView,
  PlayerView,
  RunOptions,
  SchoolView,
  TextSpan,
} from '@void-gladiator/protocol';
import { findById } from '@void-gladiator/shared';

/** `Campaign · Secutor · Legend difficulty · Rank II`. In co-op it counts the gladiators, to stay short. */
export const describeRun = ({ mode, gladiators, difficulty, rank = 0 }: RunOptions): string =>
  [
    MODES[mode].name,
    ...(gladiators.length > 1
      ? [`${gladiators.length} gladiators`]
      : gladiators.map((id) => getGladiatorKind(id).name)),
    `${getDifficulty(difficulty).name} difficulty`,
    ...RANKS.slice(0, rank)
      .slice(-1)
      .map(({ numeral }) => `Rank ${numeral}`),
  ].join(' · ');

/** The cards held, each with the mark of its first school. */
export const heldCardItems = (build: readonly OwnedUpgradeView[]): TextSpan[] =>
  build.map(({ id = '', name, count }) => {
    const card = findById(UPGRADES, id);
    return {
      icon: card?.schools[0],
      text: count > 1 ? `${name} ×${count}` : name,
      tone: card?.fusionOf ? 'fusion' : 'plain',
    };
  });

function masteryBlocks(schools: readonly SchoolView[]): ScreenBlock[] {
  const items = schools
    .filter(({ tier }) => tier === 'mastery')
    .map(({ id, name }) => ({
      icon: id,
      text: `${name} mastery: ${findById(SCHOOLS, id)?.mastery.name ?? ''}`,
    }));
  return items.length === 0 ? [] : [{ type: 'list', items }];
}

/** The player's masteries and cards, and the edicts in force. */
export function buildBlocks(
  player: PlayerView | undefined,
  edicts: readonly string[],
): ScreenBlock[] {
  const cards = heldCardItems(player?.build ?? []);
  return [
    ...masteryBlocks(player?.schools ?? []),
    { type: 'list', items: cards.length > 0 ? cards : [{ text: 'No upgrades' }] },
    { type: 'list', items: edicts.map((text) => ({ text, tone: 'gold' })) },
  ];
}
