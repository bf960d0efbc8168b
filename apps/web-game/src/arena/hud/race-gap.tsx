import './race-gap.css';
import type { GhostView } from '@void-gladiator/protocol';
import { describeRaceStanding } from '@void-gladiator/renderer-cells';
import type { VNode } from 'preact';

/** The gap in score to a ghost, with its name and what has become of it. */
export function RaceGap({ ghost }: { ghost: GhostView }): VNode {
  const { gap, lead, status, notes } = describeRaceStanding(ghost);
  const details = [status, ...notes].filter(Boolean).join(' · ');
  return (
    <p class="hud-race" data-lead={lead}>
      <span class="hud-race-gap">{gap}</span>
      <span class="hud-race-name">
        vs <bdi>{ghost.name}</bdi>
      </span>
      {details !== '' && <span class="hud-race-details">{details}</span>}
    </p>
  );
}
