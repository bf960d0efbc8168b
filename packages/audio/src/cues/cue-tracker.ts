import type { Frame } from '@void-gladiator/protocol';
import type { Cue, SoundUpdate } from '../sound-update.ts';
import { createBoardTracker } from './board-tracker.ts';
import { createFightTracker } from './fight-tracker.ts';
import { createMenuTracker } from './menu-tracker.ts';

export interface CueTracker {
  /** Call it with every Frame, in order. A Frame that comes twice gives its cues once. */
  update(frame: Frame): SoundUpdate;
}

/** Fifty kills in one tick are one sound. */
function keepFirstOfEachId(cues: readonly Cue[]): Cue[] {
  const ids = new Set<string>();
  return cues.filter(({ id }) => !ids.has(id) && ids.add(id));
}

export function createCueTracker(): CueTracker {
  const trackFight = createFightTracker();
  const trackMenus = createMenuTracker();
  const trackBoard = createBoardTracker();
  let announced: string | undefined;
  let wasCelebrating = false;
  /** The music of Proofs goes on through its Index and other screens, until the title is back. */
  let isInProofs = false;

  return {
    update(frame) {
      const { board, screen, announcement } = frame;
      const fight = trackFight(frame);
      const isTitle = screen?.blocks.some(({ type }) => type === 'logo') ?? false;
      isInProofs = board !== undefined || (isInProofs && !fight && !isTitle);
      const announcing = announcement && `${announcement.name} ${announcement.reward}`;
      const isNews = announcing !== undefined && announcing !== announced;
      announced = announcing;
      const isCelebrating = screen?.blocks.some(({ type }) => type === 'celebration') ?? false;
      const startsCelebrating = isCelebrating && !wasCelebrating;
      wasCelebrating = isCelebrating;
      const cues = keepFirstOfEachId([
        ...(fight?.cues ?? []),
        ...trackBoard(board),
        ...trackMenus(frame),
        ...(startsCelebrating ? [{ id: 'proof:world' }] : []),
        ...(isNews ? [{ id: 'feat' }] : []),
      ]);
      return fight ? { ...fight, cues } : { cues, music: isInProofs ? 'proofs' : 'title' };
    },
  };
}
