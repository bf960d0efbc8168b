import './hud.css';
import type { ArenaFrame } from '@void-gladiator/protocol';
import { getHudMessage } from '@void-gladiator/renderer-cells';
import type { VisualEffectState } from '@void-gladiator/renderer-pixels';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { Banner } from './banner.tsx';
import { BossBar } from './boss-bar.tsx';
import { Build, Edicts, Schools } from './build.tsx';
import { CoopPlayers } from './coop-players.tsx';
import { DashGauge, SpecialGauge } from './gauges.tsx';
import { Hearts } from './hearts.tsx';
import { RaceGap } from './race-gap.tsx';
import { Countdown, Standing } from './standing.tsx';

interface HudProps {
  arena: ArenaFrame;
  effects: VisualEffectState;
  /** The touch buttons show their own charge, and thumbs cover the bottom corners. */
  hasTouchControls: boolean;
}

/** The HUD lies over the stands and the walls. Only the banner of a result covers the floor. */
export function Hud({ arena, effects, hasTouchControls }: HudProps): VNode {
  const { fillKeys } = usePage();
  const { view, localPlayer, showing } = arena;
  const { hud, players } = view;
  const isCoop = players.length > 1;
  const player = players[localPlayer ?? (isCoop ? -1 : 0)];
  const isLive = showing === 'live';
  const message = isLive ? getHudMessage(arena, fillKeys) : '';
  const hearts = player && <Hearts player={player} />;

  return (
    <section class="layer hud" aria-label="Fight status">
      <div class="hud-top">
        <div class="hud-progress">
          {hasTouchControls && hearts}
          <p class="hud-stage">
            <span class="hud-wave">Wave {hud.wave}</span> <span class="hud-act">{hud.act}</span>
          </p>
          {arena.ghost && <RaceGap ghost={arena.ghost} />}
        </div>
        <div class="hud-centre">
          {hud.secondsLeft !== null && <Countdown secondsLeft={hud.secondsLeft} />}
          {hud.champion && <BossBar champion={hud.champion} />}
        </div>
        <Standing arena={arena} effects={effects} />
      </div>
      <div class="hud-bottom">
        <div class="hud-vitals">
          {player && !hasTouchControls && (
            <>
              {hearts}
              <DashGauge player={player} />
              <SpecialGauge player={player} />
            </>
          )}
          {arena.isWatching && <span class="hud-badge tone-accent">Watching</span>}
          {isCoop && <CoopPlayers arena={arena} />}
        </div>
        {player && <Build cards={player.build} />}
        <Edicts edicts={hud.edicts} />
        {player?.schools && <Schools schools={player.schools} />}
      </div>
      <div role="status">
        {message !== '' && <p class="hud-message">{message}</p>}
        {isLive && hud.banner && (
          <Banner key={hud.banner.title} banner={hud.banner} gladiator={player} />
        )}
      </div>
    </section>
  );
}
