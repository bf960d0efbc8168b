import type { ArenaFrame, KeyLabels, PlayerView } from '@void-gladiator/protocol';
import {
  isBlinkOn,
  isScreenEffectActive,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import { formatDuration, formatNumber, textWidth, truncateText } from '@void-gladiator/ui';
import type { ArenaPaintContext } from '../arena/paint-context.ts';
import { fillKeyPlaceholders } from '../canvas/key-placeholders.ts';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine, type StyledSpan } from '../screens/styled-line.ts';
import { paintBossHealthBar } from './boss-health-bar.ts';
import { getRevivalMessage, localPlayerNameTag, coopStatusSpans } from './coop-status.ts';
import { paintActiveEdicts, paintEdictAnnouncement } from './edicts.ts';
import { badgeSpan, boldSpan, meterSpans, plainSpan } from './hud-spans.ts';
import { paintBuildSidebar, schoolSummarySpans } from './build-status.ts';
import { coinSpans, heartSpans } from './hearts-and-coins.ts';

const PULSE_TICKS = 12;
const COUNTDOWN_WARNING_SECONDS = 10;
const GAP = plainSpan('  ');

export function paintHud(
  context: ArenaPaintContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  keys: KeyLabels,
): void {
  const { hud, players } = frame.view;
  const player = players[frame.localPlayer ?? 0];
  const message = getRevivalMessage(frame) ?? getMessage(frame, keys);
  paintTopLine(context, frame, effects);
  if (hud.champion) paintBossHealthBar(context, hud.champion);
  const schools = player && !context.sidebar ? schoolSummarySpans(context, player) : [];
  paintBottomLine(context, gaugeSpans(context, frame, keys), message, {
    schools,
    edicts: hud.edicts,
  });
  if (hud.banner?.kind === 'decree') paintEdictAnnouncement(context, hud.banner.title);
  if (context.sidebar && player) paintBuildSidebar(context, context.sidebar, player);
}

/** A tip that names keys is left out for a spectator, whose keys do nothing. */
function getMessage({ view, isWatching }: ArenaFrame, keys: KeyLabels): string {
  const message = fillKeyPlaceholders(view.hud.message, keys);
  return isWatching && message !== view.hud.message ? '' : message;
}

function spectatorSpans(frame: ArenaFrame, columns: number): StyledSpan[] {
  const label = frame.isWatching ? [badgeSpan(' WATCHING ', THEME.accent), GAP] : [];
  return [...label, ...coopStatusSpans(frame, columns - lineWidth(label))];
}

/**
 * Returns the health, dash and special gauges. A spectator of a co-op match gets each player's
 * status instead.
 */
function gaugeSpans(context: ArenaPaintContext, frame: ArenaFrame, keys: KeyLabels): StyledSpan[] {
  const { view, localPlayer } = frame;
  const player = view.players[localPlayer ?? 0];
  if (!player) return [];
  const gauges = [
    ...healthGauge(context, player),
    GAP,
    ...dashGauge(player, keys),
    GAP,
    ...specialGauge(context, player, keys),
  ];
  if (view.players.length === 1) return gauges;
  if (localPlayer === null) return spectatorSpans(frame, context.floor.width);
  const isDown = player.stance === 'fallen';
  return [
    ...localPlayerNameTag(player, localPlayer),
    ...(isDown ? [badgeSpan('DOWN', THEME.danger)] : gauges),
  ];
}

/**
 * Paints the wave, act, coins, Favour and score. In co-op, the partners' status replaces the act's name.
 */
function paintTopLine(
  { canvas, floor, looks }: ArenaPaintContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
): void {
  const { hud, players } = frame.view;
  const row = floor.row - 2;
  const coins = players[frame.localPlayer ?? (players.length === 1 ? 0 : -1)]?.coins;
  const score = [
    ...(coins === undefined
      ? []
      : [...coinSpans(coins, { icons: looks.icons, ascii: canvas.ascii }), GAP]),
    ...(hud.secondsLeft === null ? [] : [countdownSpan(hud.secondsLeft), GAP]),
    plainSpan('FAVOUR '),
    favourSpan(hud.favour, effects),
    plainSpan(' '),
    ...meterSpans(hud.favourFill, 6, THEME.gold),
    plainSpan('  SCORE '),
    boldSpan(formatNumber(hud.score).padStart(7)),
  ];
  const scoreColumn = floor.column + floor.width - lineWidth(score);
  const wave = [boldSpan(`WAVE ${hud.wave}`), GAP];
  const freeColumns = floor.width - lineWidth(wave) - lineWidth(score) - 1;
  const hasPartners = players.length > 1 && frame.localPlayer !== null;
  const middle = hasPartners
    ? coopStatusSpans(frame, freeColumns)
    : [plainSpan(truncateText(hud.act, freeColumns))];
  paintLine(canvas, floor.column, row, [...wave, ...middle]);
  paintLine(canvas, scoreColumn, row, score);
}

function countdownSpan(secondsLeft: number): StyledSpan {
  const seconds = Math.max(0, Math.ceil(secondsLeft));
  const text = ` ${formatDuration(seconds * TICKS_PER_SECOND)} `;
  return seconds <= COUNTDOWN_WARNING_SECONDS ? badgeSpan(text, THEME.danger) : boldSpan(text);
}

function favourSpan(favour: number, effects: VisualEffectState): StyledSpan {
  const text = `×${favour}`;
  if (isScreenEffectActive(effects, 'favourFell')) return badgeSpan(text, THEME.danger);
  if (isScreenEffectActive(effects, 'favourRose')) return badgeSpan(text, THEME.gold);
  return boldSpan(text, favour > 1 ? THEME.gold : THEME.dim);
}

/**
 * Paints the gauges and the message. A message that does not fit beside the gauges replaces the
 * schools and edicts on the bottom wall.
 */
function paintBottomLine(
  context: ArenaPaintContext,
  gauges: StyledSpan[],
  message: string,
  { schools, edicts }: { schools: StyledSpan[]; edicts: readonly string[] },
): void {
  const { canvas, floor } = context;
  const row = floor.row + floor.height + 1;
  const end = floor.column + floor.width;
  paintLine(canvas, floor.column, row, gauges);
  if (message === '' || textWidth(message) <= floor.width - lineWidth(gauges) - 2) {
    canvas.putText(end - textWidth(message), row, message, { fg: THEME.plain });
    paintLine(canvas, floor.column + 1, row - 1, schools);
    paintActiveEdicts(context, edicts, floor.width - lineWidth(schools) - 2);
  } else {
    const text = ` ${truncateText(message, floor.width - 2)} `;
    canvas.putText(floor.column + ((floor.width - textWidth(text)) >> 1), row - 1, text, {
      fg: THEME.plain,
    });
  }
}

function healthGauge(context: ArenaPaintContext, player: PlayerView): StyledSpan[] {
  const isFlashing = player.health === 1 && !isBlinkOn(context, PULSE_TICKS);
  return heartSpans(player, context.canvas.ascii, isFlashing ? THEME.strong : THEME.danger);
}

const keyLabelSpan = (key: string): StyledSpan => plainSpan(`[${key}]`);

function dashGauge({ dashes, maxDashes }: PlayerView, keys: KeyLabels): StyledSpan[] {
  const isReady = dashes >= 1;
  const color = isReady ? THEME.accent : THEME.dim;
  return [
    isReady ? badgeSpan(` ${keys.dash} `, color) : keyLabelSpan(keys.dash),
    plainSpan(maxDashes > 1 ? ` DASH ×${Math.floor(dashes)} ` : ' DASH ', color),
    ...meterSpans(dashes >= maxDashes ? 1 : dashes % 1, 4, THEME.accent),
  ];
}

function specialGauge(
  context: ArenaPaintContext,
  player: PlayerView,
  keys: KeyLabels,
): StyledSpan[] {
  const name = ` ${player.specialName.toUpperCase()} `;
  if (player.special < 1)
    return [
      keyLabelSpan(keys.special),
      plainSpan(name),
      ...meterSpans(player.special, 5, THEME.gold),
    ];
  const color = isBlinkOn(context, PULSE_TICKS) ? THEME.gold : THEME.strong;
  return [badgeSpan(` ${keys.special} `, THEME.gold), boldSpan(`${name}READY`, color)];
}
