import type { ArenaFrame, HudView, KeyLabels, PlayerView } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { isOnBeat, type Stage } from '../arena/stage.ts';
import { fillKeys, shorten, widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';
import { isActive, type Effects } from '../effects/effects.ts';
import { paintChampionBar } from './champion-bar.ts';
import { formatScore } from './score.ts';
import { paintBuild } from './sidebar.ts';
import { bold, chip, meter, paintSpans, plain, widthOfSpans, type Span } from './spans.ts';

const MOST_HEARTS = 12;
const PULSE_TICKS = 12;
const GAP = plain('  ');

/** Someone who only watches sees the first player's gauges. */
export function paintHud(stage: Stage, frame: ArenaFrame, effects: Effects, keys: KeyLabels): void {
  const { hud, players } = frame.view;
  const player = players[frame.localPlayer ?? 0];
  paintTopLine(stage, hud, effects);
  if (hud.champion) paintChampionBar(stage, hud.champion);
  const gauges = player
    ? [...hearts(stage, player), GAP, ...dash(player, keys), GAP, ...special(stage, player, keys)]
    : [];
  paintFootLine(stage, gauges, fillKeys(hud.message, keys));
  if (stage.sidebar && player) paintBuild(stage.canvas, stage.sidebar, player.build);
}

function paintTopLine({ canvas, floor }: Stage, hud: HudView, effects: Effects): void {
  const row = floor.row - 2;
  const score = [
    plain('FAVOUR '),
    multiplier(hud.favour, effects),
    plain(' '),
    ...meter(hud.favourFill, 6, THEME.gold),
    plain('  SCORE '),
    bold(formatScore(hud.score).padStart(7)),
  ];
  const scoreColumn = floor.column + floor.width - widthOfSpans(score);
  const next = paintSpans(canvas, floor.column, row, [bold(`WAVE ${hud.wave}`), GAP]);
  paintSpans(canvas, next, row, [plain(shorten(hud.act, scoreColumn - next - 1))]);
  paintSpans(canvas, scoreColumn, row, score);
}

function multiplier(favour: number, effects: Effects): Span {
  const text = `×${favour}`;
  if (isActive(effects, 'favourFell')) return chip(text, THEME.danger);
  if (isActive(effects, 'favourRose')) return chip(text, THEME.gold);
  return bold(text, favour > 1 ? THEME.gold : THEME.dim);
}

/** A message too long for the room beside the gauges goes on the wall above them. */
function paintFootLine({ canvas, floor }: Stage, gauges: Span[], message: string): void {
  const row = floor.row + floor.height + 1;
  const end = floor.column + floor.width;
  const next = paintSpans(canvas, floor.column, row, gauges);
  if (widthOf(message) <= end - next - 2) {
    canvas.text(end - widthOf(message), row, message, { fg: THEME.plain });
  } else if (message !== '') {
    const text = ` ${shorten(message, floor.width - 2)} `;
    canvas.text(floor.column + ((floor.width - widthOf(text)) >> 1), row - 1, text, {
      fg: THEME.plain,
    });
  }
}

function hearts({ canvas, tick }: Stage, { health, maxHealth }: PlayerView): Span[] {
  const color = health === 1 && isOnBeat(tick, PULSE_TICKS) ? THEME.strong : THEME.danger;
  if (maxHealth > MOST_HEARTS) return [bold(`♥ ${health}/${maxHealth}`, color)];
  const full = clamp(Math.ceil(health), 0, MOST_HEARTS);
  const lost = (canvas.ascii ? '.' : '♡').repeat(Math.max(0, maxHealth - full));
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

function special({ tick }: Stage, player: PlayerView, keys: KeyLabels): Span[] {
  const name = ` ${player.specialName.toUpperCase()} `;
  if (player.special < 1)
    return [keyCap(keys.special), plain(name), ...meter(player.special, 5, THEME.gold)];
  const color = isOnBeat(tick, PULSE_TICKS) ? THEME.gold : THEME.strong;
  return [chip(` ${keys.special} `, THEME.gold), bold(`${name}READY`, color)];
}
