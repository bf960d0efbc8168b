import { getDifficulty, getGladiatorKind, MODES } from '@void-gladiator/content';
import type { ScreenBlock, OwnedUpgradeView, RunOptions } from '@void-gladiator/protocol';

/** `Campaign · Secutor · Legend difficulty`. In co-op it counts the gladiators, to stay short. */
export const describeRun = ({ mode, gladiators, difficulty }: RunOptions): string =>
  [
    MODES[mode].name,
    ...(gladiators.length > 1
      ? [`${gladiators.length} gladiators`]
      : gladiators.map((id) => getGladiatorKind(id).name)),
    `${getDifficulty(difficulty).name} difficulty`,
  ].join(' · ');

/** The player's upgrades and the edicts in force, as two lines of text. */
export function upgradeAndEdictBlocks(
  build: readonly OwnedUpgradeView[],
  edicts: readonly string[],
): ScreenBlock[] {
  const names = build.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  return [
    { type: 'text', text: names.join(' · ') || 'No upgrades', tone: 'plain' },
    { type: 'text', text: edicts.join(' · '), tone: 'gold' },
  ];
}
