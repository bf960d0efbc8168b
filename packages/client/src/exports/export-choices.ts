// What the Export screen can make of a run.
import {
  BEST_CLIP_FRAMES,
  generateGif,
  generatePage,
  generateWav,
  type ClipRange,
  type ExportStep,
} from '@void-gladiator/clips';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { createReplayFrame } from '@void-gladiator/menus';
import { createRunSource, generateRunFile, type RecordedRun } from '@void-gladiator/replay';
import { clamp } from '@void-gladiator/shared';
import { formatDuration } from '@void-gladiator/ui';
import type { Platform } from '../platform.ts';

export interface ExportChoice {
  id: string;
  label: string;
  description: string;
  /** What the file's name ends with. */
  ending: string;
  carriesName?: true;
  /** `player` is the name to put in the file. */
  loadSteps(player: string | null): Promise<Iterator<ExportStep>>;
}

/** With a `playhead`, there is also a GIF of the ten seconds around that frame. */
export function listExportChoices(
  platform: Pick<Platform, 'loadReplayPlayer'>,
  run: RecordedRun,
  playhead?: number,
): ExportChoice[] {
  const source = createRunSource(run);
  const length = source.length();
  const frames = { source, createFrame: createReplayFrame };
  const loadGif = (range?: ClipRange) => async () => generateGif({ ...frames, range }, PIXEL_ART);

  function gifAround(index: number): ExportChoice {
    const from = clamp(index - BEST_CLIP_FRAMES / 2, 0, Math.max(0, length - BEST_CLIP_FRAMES));
    const to = Math.min(from + BEST_CLIP_FRAMES, length);
    return {
      id: 'gif-here',
      label: 'GIF of this moment',
      description: `From ${formatDuration(from)} to ${formatDuration(to)}, to post anywhere.`,
      ending: `-at-${formatDuration(from).replace(':', 'm')}.gif`,
      loadSteps: loadGif({ from, to }),
    };
  }

  return [
    {
      id: 'gif',
      label: 'GIF of the best moment',
      description: 'The run’s best ten seconds, to post anywhere.',
      ending: '.gif',
      loadSteps: loadGif(),
    },
    ...(playhead === undefined ? [] : [gifAround(playhead)]),
    {
      id: 'html',
      label: 'Web page (.html)',
      description: 'The whole run, with sound. It plays in any browser, offline.',
      ending: '.html',
      carriesName: true,
      loadSteps: async (player) =>
        generatePage({ ...run, player }, await platform.loadReplayPlayer()),
    },
    {
      id: 'vgr',
      label: 'Replay file (.vgr)',
      description: 'For a friend to watch or race, or for a leaderboard.',
      ending: '.vgr',
      carriesName: true,
      loadSteps: async (player) => generateRunFile({ ...run, player }),
    },
    {
      id: 'wav',
      label: 'Sound (.wav)',
      description: `All ${formatDuration(length)} of it, at about 11 MB a minute.`,
      ending: '.wav',
      loadSteps: async () => generateWav({ ...frames, from: 0, to: length }, SOUNDS),
    },
  ];
}
