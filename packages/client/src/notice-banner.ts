import { TICKS_PER_SECOND, type Frame } from '@void-gladiator/protocol';
import { listsNotice } from '@void-gladiator/ui';

const BANNER_TICKS = 8 * TICKS_PER_SECOND;

/**
 * Returns a function to call with each Frame that is not a fight's. It puts each notice on those
 * Frames for a few seconds, unless a screen such as the title lists it first.
 */
export function createNoticeBanner(notices: () => readonly string[]): (frame: Frame) => Frame {
  const ticksShown = new Map<string, number>();
  return (frame) => {
    const all = notices();
    for (const each of all) {
      if (frame.screen && listsNotice(frame.screen, each)) ticksShown.set(each, BANNER_TICKS);
    }
    const notice = all.find((each) => (ticksShown.get(each) ?? 0) < BANNER_TICKS);
    if (notice === undefined) return frame;
    ticksShown.set(notice, (ticksShown.get(notice) ?? 0) + 1);
    return { ...frame, notice };
  };
}
