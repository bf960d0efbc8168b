// The co-op parts of the HUD. Each player has a symbol as well as a colour: an arrow for the local
// player, and their number for any other.
import { MAX_PLAYER_NAME_LENGTH, type ArenaFrame, type PlayerView } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { textWidth, truncateText } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, type StyledSpan } from '../screens/styled-line.ts';
import { badgeSpan, boldSpan, plainSpan } from './hud-spans.ts';
import { spellAtSigns } from './hud-text.ts';

/** A name that would be cut shorter than this is unreadable, so it is left out. */
const MIN_NAME_COLUMNS = 3;
/** The local player's name shares its line with the gauges. */
const OWN_NAME_COLUMNS = MAX_PLAYER_NAME_LENGTH;
/** Every character of a name may be two columns wide. */
const MAX_NAME_COLUMNS = 2 * MAX_PLAYER_NAME_LENGTH;
const REVIVAL_CELLS = 5;

/**
 * Returns the name and status of every player but the local one, with names cut to fit `columns`.
 */
export function coopStatusSpans({ view, localPlayer }: ArenaFrame, columns: number): StyledSpan[] {
  const lineWith = (nameColumns: number): StyledSpan[] =>
    view.players
      .flatMap((player, seat) =>
        seat === localPlayer
          ? []
          : [
              plainSpan('  '),
              ...nameTag(player, seat, String(seat + 1), nameColumns),
              statusSpan(player),
            ],
      )
      .slice(1);
  const widest = Math.max(...view.players.map(({ name = '' }) => textWidth(spellAtSigns(name))));
  const first = clamp(widest, MIN_NAME_COLUMNS, MAX_NAME_COLUMNS);
  for (let nameColumns = first; nameColumns >= MIN_NAME_COLUMNS; nameColumns--) {
    const line = lineWith(nameColumns);
    if (lineWidth(line) <= columns) return line;
  }
  return lineWith(0);
}

export const localPlayerNameTag = (player: PlayerView, seat: number): StyledSpan[] =>
  nameTag(player, seat, '▸', OWN_NAME_COLUMNS);

function nameTag(
  player: PlayerView,
  seat: number,
  symbol: string,
  nameColumns: number,
): StyledSpan[] {
  const color = player.absent ? THEME.dim : coopPlayerColor(seat);
  const name = truncateText(spellAtSigns(player.name ?? ''), nameColumns);
  return [boldSpan(`${symbol} `, color), plainSpan(name && `${name} `, color)];
}

function statusSpan({ absent, stance, health }: PlayerView): StyledSpan {
  if (absent) return plainSpan('AWAY');
  return stance === 'fallen'
    ? badgeSpan('DOWN', THEME.danger)
    : boldSpan(`♥${health}`, THEME.danger);
}

export const formatRevivalMeter = (share: number): string =>
  '▰'.repeat(Math.ceil(share * REVIVAL_CELLS)).padEnd(REVIVAL_CELLS, '▱');

/** Returns the HUD's message about reviving while a player is down, or otherwise `null`. */
export function getRevivalMessage({ view, localPlayer }: ArenaFrame): string | null {
  const present = view.players.filter((player) => !player.absent);
  const fallen = present.filter((player) => player.stance === 'fallen');
  const self = view.players[localPlayer ?? -1];
  if (!self || fallen.length === 0 || fallen.length === present.length) return null;
  const isDown = fallen.includes(self);
  // The message includes the revival meter, because the reviving player often stands on the meter
  // that is drawn beside the fallen gladiator.
  const share = Math.max(...(isDown ? [self] : fallen).map(({ revival = 0 }) => revival));
  if (share > 0) return `Reviving ${formatRevivalMeter(share)}`;
  return isDown ? 'A partner can revive you' : 'Stand close to revive';
}
