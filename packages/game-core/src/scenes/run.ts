import type {
  Action,
  Bout,
  Input,
  PlayerView,
  Request,
  Scene,
  ScreenView,
} from '@void-gladiator/protocol';
import { createPauseMenu, type PauseMenu } from './pause.ts';
import { createUpgradeMenu, type UpgradeMenu } from './upgrade.ts';

/** The fight, with the pause and upgrade menus that open over it. */
export function createRunScene(bout: Bout, localPlayer: number): Scene {
  let pause: PauseMenu | null = null;
  let upgrade: UpgradeMenu | null = null;

  const local = (): PlayerView | undefined => bout.view().players[localPlayer];

  function advance(actions: readonly Action[]): Request[] {
    bout.advance(actions.map((action) => ({ ...action, player: localPlayer })));
    upgrade = local()?.offer ? (upgrade ?? createUpgradeMenu()) : null;
    return bout.view().phase === 'over' ? [{ type: 'finish_run' }] : [];
  }

  function play(input: Input): Request[] {
    const offer = local()?.offer;
    const requests = advance(upgrade && offer ? upgrade.update(input, offer) : input.actions);
    if (asksForPause(input)) pause = createPauseMenu(bout.options, () => (pause = null));
    return requests;
  }

  function screen(): ScreenView | null {
    const player = local();
    if (pause) return pause.project(player?.build ?? []);
    return upgrade && player?.offer ? upgrade.project(player.offer) : null;
  }

  return {
    inputMode: () => (pause || upgrade ? 'menu' : 'fight'),
    update: (input) => (pause ? pause.update(input) : play(input)),
    project() {
      const over = screen();
      return {
        arena: { view: bout.view(), localPlayer, showing: over ? 'dimmed' : 'live' },
        screen: over,
      };
    },
  };

  /** Looking away from an offer needs no pause: nothing moves until it is answered. */
  function asksForPause({ actions, ui }: Input): boolean {
    return (
      actions.some(({ type }) => type === 'pause') ||
      ui.some(({ type }) => type === 'back' || (type === 'look_away' && !upgrade))
    );
  }
}
