import type { ArenaFrame, KeyLabels, PlayerView } from '@void-gladiator/protocol';
import { isBlinkOn } from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, type StyledSpan } from '../screens/styled-line.ts';
import { coopStatusSpans, localPlayerNameTag } from './coop-status.ts';
import { heartSpans } from './hearts-and-coins.ts';
import type { HudContext } from './hud-context.ts';
import { badgeSpan, boldSpan, GAP, meterSpans, plainSpan } from './hud-spans.ts';
import { spellAtSigns } from './hud-text.ts';

const PULSE_TICKS = 12;
/** With less room than this beside a replay's hints, only the hearts are shown. */
const ALL_GAUGES_COLUMNS = 42;

/**
 * Returns the health, dash and special gauges. A spectator of a co-op match gets each player's
 * status instead.
 */
export function gaugeSpans(context: HudContext, frame: ArenaFrame, keys: KeyLabels): StyledSpan[] {
  const { view, localPlayer } = frame;
  const player = view.players[localPlayer ?? 0];
  if (!player) return [];
  const columns = context.floor.width - (context.timelineHintColumns ?? 0);
  if (view.players.length === 1 && columns < ALL_GAUGES_COLUMNS)
    return healthGauge(context, player);
  const gauges = [
    ...healthGauge(context, player),
    GAP,
    ...dashGauge(player, spellAtSigns(keys.dash)),
    GAP,
    ...specialGauge(context, player, spellAtSigns(keys.special)),
  ];
  if (view.players.length === 1) return gauges;
  if (localPlayer === null) return spectatorSpans(frame, columns);
  const isDown = player.stance === 'fallen';
  return [
    ...localPlayerNameTag(player, localPlayer),
    ...(isDown ? [badgeSpan('DOWN', THEME.danger)] : gauges),
  ];
}

function spectatorSpans(frame: ArenaFrame, columns: number): StyledSpan[] {
  const label = frame.isWatching ? [badgeSpan(' WATCHING ', THEME.accent), GAP] : [];
  return [...label, ...coopStatusSpans(frame, columns - lineWidth(label))];
}

function healthGauge(context: HudContext, player: PlayerView): StyledSpan[] {
  const isFlashing = player.health === 1 && !isBlinkOn(context, PULSE_TICKS);
  return heartSpans(player, context.canvas.ascii, isFlashing ? THEME.strong : THEME.danger);
}

const keyLabelSpan = (key: string): StyledSpan => plainSpan(`[${key}]`);

function dashGauge({ dashes, maxDashes }: PlayerView, key: string): StyledSpan[] {
  const isReady = dashes >= 1;
  const color = isReady ? THEME.accent : THEME.dim;
  return [
    isReady ? badgeSpan(` ${key} `, color) : keyLabelSpan(key),
    plainSpan(maxDashes > 1 ? ` DASH ×${Math.floor(dashes)} ` : ' DASH ', color),
    ...meterSpans(dashes >= maxDashes ? 1 : dashes % 1, 4, THEME.accent),
  ];
}

function specialGauge(context: HudContext, player: PlayerView, key: string): StyledSpan[] {
  const name = ` ${player.specialName.toUpperCase()} `;
  if (player.special < 1)
    return [keyLabelSpan(key), plainSpan(name), ...meterSpans(player.special, 5, THEME.gold)];
  const color = isBlinkOn(context, PULSE_TICKS) ? THEME.gold : THEME.strong;
  return [badgeSpan(` ${key} `, THEME.gold), boldSpan(`${name}READY`, color)];
}
