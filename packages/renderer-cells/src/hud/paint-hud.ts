import type { ArenaFrame, KeyLabels, PlayerView } from '@void-gladiator/protocol';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import { clamp, TICKS_PER_SECOND } from '@void-gladiator/shared';
import { isBlinkOn, type Stage } from '../arena/stage.ts';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { isActive, type Effects } from '../effects/effects.ts';
import { lineWidth, paintLine, type Span } from '../screens/line.ts';
import { paintChampionBar } from './champion-bar.ts';
import { paintDecree, paintEdicts } from './edicts.ts';
import { ownTag, revivalHint, roster } from './party.ts';
import { paintBuild } from './sidebar.ts';
import { bold, chip, meter, plain } from './spans.ts';

const MAX_HEARTS = 12;
const PULSE_TICKS = 12;
const LAST_SECONDS = 10;
const GAP = plain('  ');

export function paintHud(stage: Stage, frame: ArenaFrame, effects: Effects, keys: KeyLabels): void {
  const { hud, players } = frame.view;
  const player = players[frame.localPlayer ?? 0];
  const message = revivalHint(frame) ?? fillKeys(hud.message, keys);
  paintTopLine(stage, frame, effects);
  if (hud.champion) paintChampionBar(stage, hud.champion);
  paintFootLine(stage, gaugesOf(stage, frame, keys), message, hud.edicts);
  if (hud.banner?.kind === 'decree') paintDecree(stage, hud.banner.title);
  if (stage.sidebar && player) paintBuild(stage.canvas, stage.sidebar, player.build);
}

/** Someone who only watches sees a lone gladiator's gauges, or how each of a party fares. */
function gaugesOf(stage: Stage, frame: ArenaFrame, keys: KeyLabels): Span[] {
  const { view, localPlayer } = frame;
  const player = view.players[localPlayer ?? 0];
  if (!player) return [];
  const gauges = [
    ...hearts(stage, player),
    GAP,
    ...dash(player, keys),
    GAP,
    ...special(stage, player, keys),
  ];
  if (view.players.length === 1) return gauges;
  if (localPlayer === null) return roster(frame, stage.floor.width);
  const isDown = player.stance === 'fallen';
  return [...ownTag(player, localPlayer), ...(isDown ? [chip('DOWN', THEME.danger)] : gauges)];
}

/** A player's partners take the place of the act's name. */
function paintTopLine({ canvas, floor }: Stage, frame: ArenaFrame, effects: Effects): void {
  const { hud, players } = frame.view;
  const row = floor.row - 2;
  const score = [
    ...(hud.secondsLeft === null ? [] : [clock(hud.secondsLeft), GAP]),
    plain('FAVOUR '),
    multiplier(hud.favour, effects),
    plain(' '),
    ...meter(hud.favourFill, 6, THEME.gold),
    plain('  SCORE '),
    bold(formatNumber(hud.score).padStart(7)),
  ];
  const scoreColumn = floor.column + floor.width - lineWidth(score);
  const wave = [bold(`WAVE ${hud.wave}`), GAP];
  const room = floor.width - lineWidth(wave) - lineWidth(score) - 1;
  const hasPartners = players.length > 1 && frame.localPlayer !== null;
  const middle = hasPartners ? roster(frame, room) : [plain(shorten(hud.act, room))];
  paintLine(canvas, floor.column, row, [...wave, ...middle]);
  paintLine(canvas, scoreColumn, row, score);
}

function clock(secondsLeft: number): Span {
  const seconds = Math.max(0, Math.ceil(secondsLeft));
  const text = ` ${formatDuration(seconds * TICKS_PER_SECOND)} `;
  return seconds <= LAST_SECONDS ? chip(text, THEME.danger) : bold(text);
}

function multiplier(favour: number, effects: Effects): Span {
  const text = `×${favour}`;
  if (isActive(effects, 'favourFell')) return chip(text, THEME.danger);
  if (isActive(effects, 'favourRose')) return chip(text, THEME.gold);
  return bold(text, favour > 1 ? THEME.gold : THEME.dim);
}

/** A message too long for the room beside the gauges takes the edicts' place on the wall. */
function paintFootLine(
  stage: Stage,
  gauges: Span[],
  message: string,
  edicts: readonly string[],
): void {
  const { canvas, floor } = stage;
  const row = floor.row + floor.height + 1;
  const end = floor.column + floor.width;
  paintLine(canvas, floor.column, row, gauges);
  if (message === '' || widthOf(message) <= floor.width - lineWidth(gauges) - 2) {
    canvas.text(end - widthOf(message), row, message, { fg: THEME.plain });
    paintEdicts(stage, edicts);
  } else {
    const text = ` ${shorten(message, floor.width - 2)} `;
    canvas.text(floor.column + ((floor.width - widthOf(text)) >> 1), row - 1, text, {
      fg: THEME.plain,
    });
  }
}

function hearts(stage: Stage, { health, maxHealth }: PlayerView): Span[] {
  const color = health === 1 && !isBlinkOn(stage, PULSE_TICKS) ? THEME.strong : THEME.danger;
  if (maxHealth > MAX_HEARTS) return [bold(`♥ ${health}/${maxHealth}`, color)];
  const full = clamp(Math.ceil(health), 0, MAX_HEARTS);
  const lost = (stage.canvas.ascii ? '.' : '♡').repeat(Math.max(0, maxHealth - full));
  return [bold('♥'.repeat(full), color), plain(lost)];
}

const keyCap = (key: string): Span => plain(`[${key}]`);

function dash({ dashes, maxDashes }: PlayerView, keys: KeyLabels): Span[] {
  const isReady = dashes >= 1;
  const color = isReady ? THEME.accent : THEME.dim;
  return [
    isReady ? chip(` ${keys.dash} `, color) : keyCap(keys.dash),
    plain(maxDashes > 1 ? ` DASH ×${Math.floor(dashes)} ` : ' DASH ', color),
    ...meter(dashes >= maxDashes ? 1 : dashes % 1, 4, THEME.accent),
  ];
}

function special(stage: Stage, player: PlayerView, keys: KeyLabels): Span[] {
  const name = ` ${player.specialName.toUpperCase()} `;
  if (player.special < 1)
    return [keyCap(keys.special), plain(name), ...meter(player.special, 5, THEME.gold)];
  const color = isBlinkOn(stage, PULSE_TICKS) ? THEME.gold : THEME.strong;
  return [chip(` ${keys.special} `, THEME.gold), bold(`${name}READY`, color)];
}
