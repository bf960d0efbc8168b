// Who is who in co-op. Each player is told by a sign as well as a colour: `@`, or their number.
import { MAX_NAME_LENGTH, type ArenaFrame, type PlayerView } from '@void-gladiator/protocol';
import { partyColor } from '../canvas/party-colors.ts';
import { shorten } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, type Span } from '../screens/line.ts';
import { bold, chip, plain } from './spans.ts';

/** A name cut shorter than this says nothing, and is left out. */
const MIN_NAME_LENGTH = 3;
const REVIVAL_CELLS = 5;

/** Everyone but the local player, with their names cut to fit `columns`. */
export function roster({ view, localPlayer }: ArenaFrame, columns: number): Span[] {
  const lineWith = (nameLength: number): Span[] =>
    view.players
      .flatMap((player, seat) =>
        seat === localPlayer
          ? []
          : [
              plain('  '),
              ...nameTag(player, seat, String(seat + 1), nameLength),
              condition(player),
            ],
      )
      .slice(1);
  for (let length = MAX_NAME_LENGTH; length >= MIN_NAME_LENGTH; length--) {
    const line = lineWith(length);
    if (lineWidth(line) <= columns) return line;
  }
  return lineWith(0);
}

export const ownTag = (player: PlayerView, seat: number): Span[] =>
  nameTag(player, seat, '@', MAX_NAME_LENGTH);

function nameTag(player: PlayerView, seat: number, sign: string, nameLength: number): Span[] {
  const color = player.absent ? THEME.dim : partyColor(seat);
  const name = shorten(player.name ?? '', nameLength);
  return [bold(`${sign} `, color), plain(name && `${name} `, color)];
}

function condition({ absent, stance, health }: PlayerView): Span {
  if (absent) return plain('AWAY');
  return stance === 'fallen' ? chip('DOWN', THEME.danger) : bold(`♥${health}`, THEME.danger);
}

export const revivalMeter = (share: number): string =>
  '▰'.repeat(Math.ceil(share * REVIVAL_CELLS)).padEnd(REVIVAL_CELLS, '▱');

/** What the local player needs to know while one of the party is down; otherwise `null`. */
export function revivalHint({ view, localPlayer }: ArenaFrame): string | null {
  const present = view.players.filter((player) => !player.absent);
  const fallen = present.filter((player) => player.stance === 'fallen');
  const me = view.players[localPlayer ?? -1];
  if (!me || fallen.length === 0 || fallen.length === present.length) return null;
  const isDown = fallen.includes(me);
  // The meter on the floor is often under the feet of whoever is filling it.
  const share = Math.max(...(isDown ? [me] : fallen).map(({ revival = 0 }) => revival));
  if (share > 0) return `Reviving ${revivalMeter(share)}`;
  return isDown ? 'A partner can revive you' : 'Stand close to revive';
}
