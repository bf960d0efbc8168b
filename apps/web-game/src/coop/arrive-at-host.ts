// What a page that a co-op host has served does when its address has no link.
import type { FirstScene, Platform } from '@void-gladiator/client';
import type { RunningGame } from '../running-game.ts';

/** A guest who has reloaded the page goes straight back to the game. */
export function chooseFirstScene({ servingHost }: Platform): FirstScene {
  const visit = servingHost?.loadVisit();
  return visit && !visit.hasLeft && !location.hash ? { type: 'visit', visit } : { type: 'title' };
}

/** Someone who has typed the host's address is asked for a name, and then for the code. */
export function inviteNewGuest({ services, client }: RunningGame): void {
  const isNewGuest = services.platform.servingHost?.loadVisit() === null;
  if (isNewGuest && !location.hash) client.request({ type: 'open_coop' });
}
