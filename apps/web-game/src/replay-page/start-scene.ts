import type { LiveSettings, Scene, SceneRequest } from '@void-gladiator/protocol';
import { createPlayhead, type ReplaySource } from '@void-gladiator/replay';
import {
  confirmAction,
  handleCommand,
  handleCommands,
  withoutRequests,
  type ScreenAction,
} from '@void-gladiator/ui';

/** The viewer counts its seeks from 0, so going to it or back clears the arena's effects. */
const BACKDROP_SEEK_COUNT = -1;

interface StartChoices {
  play(): SceneRequest[];
  saveReplay(): void;
}

/** The keys of the start card, and the run's last wave as its backdrop. Its Frame has no timeline. */
export function createStartScene(
  source: ReplaySource,
  settings: LiveSettings,
  { play, saveReplay }: StartChoices,
): Scene {
  const actions: ScreenAction[] = [
    confirmAction(undefined, play),
    { name: 'save', keys: ['key:g'], run: withoutRequests(saveReplay) },
  ];
  const head = createPlayhead(source);
  const rewind = (): void => head.seek(source.waveStarts().at(-1) ?? 0);
  rewind();

  return {
    inputMode: () => 'menu',
    update({ ui }) {
      if (head.isAtEnd()) rewind();
      else if (settings.current().motion !== 'reduced') head.advance(1);
      return handleCommands(ui, (command) => handleCommand({ actions: () => actions }, command));
    },
    project: () => ({
      arena: { view: head.view(), localPlayer: null, showing: 'backdrop' },
      screen: null,
      playback: {
        looks: source.looksAt(head.index()),
        seekCount: BACKDROP_SEEK_COUNT,
        timeline: null,
      },
    }),
  };
}
