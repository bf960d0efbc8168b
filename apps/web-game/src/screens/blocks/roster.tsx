import './roster.css';
import type { BlockOf, LobbyRosterRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Portrait } from '../pictures/portrait.tsx';

function PlayerCard({ player, seat }: { player: LobbyRosterRow; seat: number }): VNode {
  const { color } = usePage();
  const { name, gladiator, figure, status, tone, isLocal } = player;
  const rgb = coopPlayerColor(seat);
  return (
    <li class="seat" data-local={isLocal || undefined} style={{ '--seat': color(rgb) }}>
      <bdi class="seat-name">{name}</bdi> {isLocal && <small class="seat-you">You</small>}
      {figure && <Portrait figure={figure} trim={[rgb, rgb]} />}{' '}
      <span class="seat-detail">{gladiator}</span>{' '}
      <span class={`seat-detail seat-status tone-${tone}`}>{status}</span>
    </li>
  );
}

/** A lobby's seats, as cards in their players' colours. */
export const Roster = ({ seatRows }: BlockOf<'roster'>): VNode => (
  <ol class="roster">
    {seatRows.map((player, seat) =>
      player ? <PlayerCard player={player} seat={seat} /> : <li class="seat seat-free">Free</li>,
    )}
  </ol>
);
