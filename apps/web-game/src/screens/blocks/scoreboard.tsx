import './scoreboard.css';
import type { BlockOf } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';

export function Scoreboard({ titles, rows }: BlockOf<'scoreboard'>): VNode {
  const { color } = usePage();
  return (
    <table class="scoreboard">
      <thead>
        <tr>
          <td />
          {titles.map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, isLocal, cells }, seat) => (
          <tr aria-current={isLocal || undefined}>
            <th scope="row">
              <bdi style={{ color: color(coopPlayerColor(seat)) }}>{name}</bdi>
              {isLocal && <small> (you)</small>}
            </th>
            {cells.map(({ text, tone }) => (
              <td class={`tone-${tone}`}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
