import type { PlayerView } from '@void-gladiator/protocol';
import { MAX_HEARTS } from '@void-gladiator/renderer-cells';
import { isOnLastHeart } from '@void-gladiator/renderer-pixels';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

type PlayerHealth = Pick<PlayerView, 'health' | 'maxHealth' | 'barrier'>;

const Heart = ({ isLost }: { isLost: boolean }): VNode => (
  <svg class="hud-heart" data-lost={isLost || undefined} viewBox="0 0 7 6">
    <path d="M1 0h2v1h1V0h2v1h1v2H6v1H5v1H4v1H3V5H2V4H1V3H0V1h1z" />
    <path class="hud-heart-shine" d="M1 1h1v1H1z" />
  </svg>
);

/** A player's hearts. They have a border while a barrier will absorb the next hit. */
export function Hearts({ player }: { player: PlayerHealth }): VNode {
  const { health, maxHealth, barrier } = player;
  const isLast = isOnLastHeart(player);
  return useMemo(() => {
    const isCounted = maxHealth > MAX_HEARTS;
    return (
      <span
        class="hud-hearts"
        role="img"
        aria-label={`${health} of ${maxHealth} hearts${barrier ? ', and a barrier' : ''}`}
        data-barrier={barrier ? '' : undefined}
        data-count={isCounted ? undefined : health}
        data-last={isLast || undefined}
      >
        {Array.from({ length: isCounted ? 1 : maxHealth }, (_, index) => (
          <Heart isLost={index >= health} />
        ))}
        {isCounted && ` ${health}/${maxHealth}`}
      </span>
    );
  }, [health, maxHealth, barrier, isLast]);
}
