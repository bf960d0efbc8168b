import type {
  PlayerAction,
  Match,
  Input,
  PlayerView,
  SceneRequest,
  Scene,
  ScreenView,
} from '@void-gladiator/protocol';
import { createConfirmGuard, type ConfirmGuard } from '@void-gladiator/ui';
import { createOfferMenu, type OfferMenu } from './offer.ts';
import { createPauseMenu, type PauseMenu } from './pause.ts';
import { SOLO, type Role } from './role.ts';
import { HOST_PAUSED, othersPicking, pickClock } from './waiting.ts';

/** The fight, with the pause menu and the offers that open over it. A spectator has no player. */
export function createRunScene(
  match: Omit<Match, 'summary'>,
  localPlayer: number | null,
  role: Role = SOLO,
): Scene {
  let pause: PauseMenu | null = null;
  let picking: { occasion: string; menu: OfferMenu } | null = null;

  const local = (): PlayerView | undefined => match.view().players[localPlayer ?? -1];
  const isPausedByHost = (): boolean => role.kind === 'guest' && role.isPaused();

  /**
   * It goes by the View as it is, since a guest's changes between ticks. One offer can follow
   * another with no tick between, and each needs a guard of its own.
   */
  function menuFor(kind: string): OfferMenu {
    const occasion = `${kind} ${match.view().hud.wave}`;
    if (picking?.occasion !== occasion) picking = { occasion, menu: createOfferMenu() };
    return picking.menu;
  }

  function advance(actions: readonly PlayerAction[]): SceneRequest[] {
    const player = localPlayer;
    match.advance(player === null ? [] : actions.map((action) => ({ ...action, player })));
    if (!local()?.offer) picking = null;
    return match.view().phase === 'over' ? [{ type: 'finish_run' }] : [];
  }

  function setPause(menu: PauseMenu | null): void {
    pause = menu;
    if (role.kind === 'host') role.setPaused(menu !== null);
  }

  function openPause(guard: ConfirmGuard): void {
    const run = { options: match.options, wave: match.view().hud.wave, role };
    setPause(createPauseMenu(run, guard, () => setPause(null)));
  }

  function actionsOf(input: Input): PlayerAction[] {
    const offer = local()?.offer;
    // A menu opened during the host's pause may outlast it, so the keys are let go here too.
    if (isPausedByHost())
      return input.ui.some(({ type }) => type === 'back') ? [{ type: 'pause' }] : [];
    return offer ? menuFor(offer.kind).update(input, offer) : input.actions;
  }

  function play(input: Input): SceneRequest[] {
    const pressed = (type: string): boolean =>
      [...input.actions, ...input.ui].some((each) => each.type === type);
    const requests = advance(actionsOf(input));
    if (pressed('pause') || pressed('back')) openPause(createConfirmGuard());
    // This pause comes as a surprise, and the quit key also moves left. An offer waits anyway.
    else if (pressed('focus_lost') && role.kind === 'solo' && !local()?.offer) {
      openPause(createConfirmGuard(['quit']));
    }
    return requests;
  }

  /** Behind a guest's menu the match goes on. */
  function linger(menu: PauseMenu, input: Input): SceneRequest[] {
    const requests = menu.update(input);
    if (role.kind !== 'guest' || requests.length > 0) return requests;
    return advance([]);
  }

  function screen(): ScreenView | null {
    const view = match.view();
    const player = local();
    if (pause) return pause.project(player?.build ?? [], view.hud.edicts);
    if (isPausedByHost()) return HOST_PAUSED;
    if (!player?.offer) return othersPicking(view);
    const cards = menuFor(player.offer.kind).project(player.offer);
    return { ...cards, blocks: [...cards.blocks, ...pickClock(view)] };
  }

  return {
    inputMode: () => (screen() ? 'menu' : 'fight'),
    update: (input) => (pause ? linger(pause, input) : play(input)),
    project() {
      const over = screen();
      return {
        arena: { view: match.view(), localPlayer, showing: over ? 'dimmed' : 'live' },
        screen: over,
      };
    },
  };
}
