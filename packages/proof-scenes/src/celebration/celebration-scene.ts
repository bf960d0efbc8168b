// The screen that follows the win of a world's last unsolved proof.
import type { Pack } from '@void-gladiator/proof-core';
import { CELEBRATION_TICKS, type BlockOf, type Scene } from '@void-gladiator/protocol';
import {
  closeScene,
  createScreenScene,
  escapeBraces,
  formatCount,
  replaceScene,
  truncateText,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { findNextUnfinishedWorld, progressOf } from '../level-index/progress.ts';
import type { ProofLibrary } from '../proof-library.ts';

const MAX_NEXT_TITLE_COLUMNS = 24;

function summarize(pack: Pack, proofs: BlockOf<'celebration'>['proofs']): string {
  const solved = `${formatCount(proofs.length, 'proof')} solved`;
  const stars = proofs.filter(({ progress }) => progress === 'shortest').length;
  const maxStars = pack.levels.filter(({ solution }) => solution !== null).length;
  return maxStars === 0 ? solved : `${solved} · ${stars} of ${formatCount(maxStars, 'star')}`;
}

/** `enterWorld` creates the scene of a world's first unsolved proof. */
export function createCelebrationScene(
  library: ProofLibrary,
  pack: Pack,
  enterWorld: (world: Pack) => Scene,
): Scene {
  const next = findNextUnfinishedWorld(library, pack);
  const proofs = pack.levels.map((level) => ({
    title: level.title,
    progress: progressOf(library, pack, level),
  }));
  const world = {
    title: pack.title,
    color: pack.color,
    proofs,
    summary: summarize(pack, proofs),
    feat: library.findWorldFeat(pack.id),
  };
  let ageTicks = 0;

  const actions: ActionsAndHints = next
    ? [
        {
          name: 'next',
          keys: ['confirm'],
          label: `On to ${escapeBraces(truncateText(next.title, MAX_NEXT_TITLE_COLUMNS))}`,
          run: () => replaceScene(enterWorld(next)),
        },
        { name: 'back', keys: ['back', 'cancel'], label: 'Index', run: closeScene },
      ]
    : [{ name: 'next', keys: ['confirm', 'back', 'cancel'], label: 'Index', run: closeScene }];

  const title = next ? 'WORLD COMPLETE' : 'EVERY WORLD COMPLETE';
  const screen = createScreenScene({
    actions: () => actions,
    content: () => ({
      layout: 'full',
      title,
      blocks: [{ type: 'celebration', caption: title, ...world, ageTicks }],
    }),
  });
  return {
    ...screen,
    update(input) {
      ageTicks = Math.min(CELEBRATION_TICKS, ageTicks + 1);
      return screen.update(input);
    },
  };
}
