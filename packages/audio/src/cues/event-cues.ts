import type { GameEvent, View } from '@void-gladiator/protocol';
import type { Cue } from '../sound-update.ts';
import { cueAt } from './cue-at.ts';

/** The level of what another player does, in co-op. */
const TEAMMATE_GAIN = 0.5;

/** `null` for an event that has no sound. */
function cueIdOf(event: GameEvent, { players }: View, isLocal: boolean): string | null {
  switch (event.type) {
    case 'fire':
      return `gun:${players[event.player]?.look}`;
    case 'special':
      return `special:${players[event.player]?.look}`;
    case 'hurt':
      return isLocal ? 'hurt' : 'teammate-hurt';
    case 'parry':
      return isLocal ? 'parry' : 'spark';
    case 'special_ready':
      return isLocal ? 'special-ready' : null;
    case 'dash_through':
      return 'dash-through';
    case 'pickup':
      return `pickup:${event.look}`;
    case 'kill':
      return `kill:${event.rank}`;
    case 'favour':
      return event.rose ? 'cheer' : 'groan';
    case 'dash':
    case 'block':
    case 'fall':
    case 'revive':
    case 'spawn':
    case 'hit':
    case 'rage':
    case 'spark':
    case 'impact':
    case 'arc':
      return event.type;
    // A bonus comes with a banner, which has a sound. A later release's replay may have other types.
    default:
      return null;
  }
}

/** The cues of the events that the View lists. */
export const listEventCues = (view: View, localPlayer: number | null): Cue[] =>
  view.events.flatMap((event) => {
    const isLocal = 'player' in event && event.player === localPlayer;
    const id = cueIdOf(event, view, isLocal);
    if (id === null) return [];
    const isTeammate = 'player' in event && localPlayer !== null && !isLocal;
    return isTeammate ? { ...cueAt(id, event), gain: TEAMMATE_GAIN } : cueAt(id, event);
  });
