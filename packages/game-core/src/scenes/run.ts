import type {
  Action,
  Bout,
  Input,
  PlayerView,
  Request,
  Scene,
  ScreenView,
} from '@void-gladiator/protocol';
import { createConfirmGuard, type ConfirmGuard } from './confirm-guard.ts';
import { createOfferMenu, type OfferMenu } from './offer.ts';
import { createPauseMenu, type PauseMenu } from './pause.ts';

/** The fight, with the pause menu and the offers that open over it. */
export function createRunScene(bout: Bout, localPlayer: number): Scene {
  let pause: PauseMenu | null = null;
  let picking: OfferMenu | null = null;

  const local = (): PlayerView | undefined => bout.view().players[localPlayer];

  function advance(actions: readonly Action[]): Request[] {
    const before = local()?.offer?.kind;
    bout.advance(actions.map((action) => ({ ...action, player: localPlayer })));
    const after = local()?.offer?.kind;
    // One offer can follow another in the same tick, and each needs a guard of its own.
    if (after !== before || !picking) picking = after ? createOfferMenu() : null;
    return bout.view().phase === 'over' ? [{ type: 'finish_run' }] : [];
  }

  function openPause(guard: ConfirmGuard): void {
    pause = createPauseMenu(bout.options, bout.view().hud.wave, guard, () => (pause = null));
  }

  function play(input: Input): Request[] {
    const offer = local()?.offer;
    const requests = advance(picking && offer ? picking.update(input, offer) : input.actions);
    const pressed = (type: string): boolean =>
      [...input.actions, ...input.ui].some((each) => each.type === type);
    if (pressed('pause') || pressed('back')) openPause(createConfirmGuard());
    // This pause comes as a surprise, and the quit key also moves left. An offer waits anyway.
    else if (pressed('look_away') && !picking) openPause(createConfirmGuard(['quit']));
    return requests;
  }

  function screen(): ScreenView | null {
    const player = local();
    if (pause) return pause.project(player?.build ?? [], bout.view().hud.edicts);
    return picking && player?.offer ? picking.project(player.offer) : null;
  }

  return {
    inputMode: () => (pause || picking ? 'menu' : 'fight'),
    update: (input) => (pause ? pause.update(input) : play(input)),
    project() {
      const over = screen();
      return {
        arena: { view: bout.view(), localPlayer, showing: over ? 'dimmed' : 'live' },
        screen: over,
      };
    },
  };
}
