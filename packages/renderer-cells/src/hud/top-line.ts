import type { ArenaFrame, BannerView } from '@void-gladiator/protocol';
import { isScreenEffectActive, type VisualEffectState } from '@void-gladiator/renderer-pixels';
import { clamp } from '@void-gladiator/shared';
import { formatNumber, truncateText } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine, type StyledSpan } from '../screens/styled-line.ts';
import { bossBarSpans, namedBossBarSpans } from './boss-health-bar.ts';
import { coopStatusSpans } from './coop-status.ts';
import { coinSpans } from './hearts-and-coins.ts';
import { describeCountdown, getShownCoins, isOnTopWall } from './hud-content.ts';
import { iconSetOf, paintOverArena, topWallRow, type HudContext } from './hud-context.ts';
import { badgeSpan, boldSpan, GAP, meterSpans, plainSpan } from './hud-spans.ts';
import { raceStatusSpans } from './race-status.ts';

/** The width of a boss's name and bar on the top line. With less room they go on the wall. */
const BOSS_BAR_COLUMNS = { min: 36, max: 72 };
const BOSS_BAR_MARGIN = 3;
/** The room that a race's status usually needs. */
const RACE_COLUMNS = 40;

/**
 * Paints the wave, act, boss's bar, coins, Favour and score. In co-op, the partners' status replaces
 * the act's name, and in a race the gap to the ghost comes after it.
 */
export function paintTopLine(
  context: HudContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  banner: BannerView | null,
): void {
  const { canvas, floor } = context;
  const { hud, players } = frame.view;
  const row = topWallRow(context) - 1;
  const wave = [boldSpan(`WAVE ${hud.wave}`), GAP];
  const score = scoreSpans(context, frame, effects);
  const freeColumns = floor.width - lineWidth(wave) - lineWidth(score) - 1;
  const hasPartners = players.length > 1 && frame.localPlayer !== null;
  const subject = hasPartners ? coopStatusSpans(frame, freeColumns) : soloSpans(frame, freeColumns);
  paintLine(canvas, floor.column, row, [...wave, ...subject]);
  paintLine(canvas, floor.column + floor.width - lineWidth(score), row, score);
  if (!hud.champion) return;

  const first = lineWidth(wave) + lineWidth(subject) + BOSS_BAR_MARGIN;
  const room = floor.width - lineWidth(score) - BOSS_BAR_MARGIN - first;
  if (room >= BOSS_BAR_COLUMNS.min) {
    const columns = Math.min(room, BOSS_BAR_COLUMNS.max);
    const offset = clamp((floor.width - columns) >> 1, first, first + room - columns);
    const bar = namedBossBarSpans(hud.champion, columns, canvas.ascii);
    paintLine(canvas, floor.column + offset, row, bar);
  } else if (!banner || !isOnTopWall(banner)) {
    paintOverArena(context, floor.column, topWallRow(context), [
      plainSpan('┤ ', THEME.champion),
      ...namedBossBarSpans(hud.champion, floor.width - 4, canvas.ascii),
      plainSpan(' ├', THEME.champion),
    ]);
  } else if (!hasPartners && freeColumns > 0) {
    // While a banner has the wall, the bar takes the place of the act's name.
    const gap = frame.ghost ? [...raceStatusSpans(frame.ghost, 0), plainSpan(' ')] : [];
    const bar = bossBarSpans(hud.champion, freeColumns - lineWidth(gap), canvas.ascii);
    paintLine(canvas, floor.column + lineWidth(wave), row, [...gap, ...bar]);
  }
}

/** In a race, the act is named only if there is room to spare, and no boss's bar needs it. */
function soloSpans({ view: { hud }, ghost }: ArenaFrame, columns: number): StyledSpan[] {
  if (!ghost) return [plainSpan(truncateText(hud.act, columns))];
  const act = [plainSpan(hud.act), GAP];
  const showsAct = !hud.champion && columns - lineWidth(act) >= RACE_COLUMNS;
  return showsAct
    ? [...act, ...raceStatusSpans(ghost, columns - lineWidth(act))]
    : raceStatusSpans(ghost, columns);
}

function scoreSpans(
  context: HudContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
): StyledSpan[] {
  const { hud } = frame.view;
  const coins = getShownCoins(frame);
  return [
    ...(coins === undefined ? [] : [...coinSpans(coins, iconSetOf(context)), GAP]),
    ...(hud.secondsLeft === null ? [] : [countdownSpan(hud.secondsLeft), GAP]),
    plainSpan('FAVOUR '),
    favourSpan(hud.favour, effects),
    plainSpan(' '),
    ...meterSpans(hud.favourFill, 6, THEME.gold),
    plainSpan('  SCORE '),
    boldSpan(formatNumber(hud.score).padStart(7)),
  ];
}

function countdownSpan(secondsLeft: number): StyledSpan {
  const { text, isUrgent } = describeCountdown(secondsLeft);
  return isUrgent ? badgeSpan(` ${text} `, THEME.danger) : boldSpan(` ${text} `);
}

function favourSpan(favour: number, effects: VisualEffectState): StyledSpan {
  const text = `×${favour}`;
  if (isScreenEffectActive(effects, 'favourFell')) return badgeSpan(text, THEME.danger);
  if (isScreenEffectActive(effects, 'favourRose')) return badgeSpan(text, THEME.gold);
  return boldSpan(text, favour > 1 ? THEME.gold : THEME.dim);
}
