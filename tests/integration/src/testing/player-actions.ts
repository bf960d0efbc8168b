// The things that a player does at the keyboard. `game` is a terminal from `sandbox.launch`.
import { FIGHT_SCREEN, GAME_OVER, PAUSED, TITLE_SCREEN, UPGRADE_OFFER } from './screen-text.ts';

export const KEY = { enter: '\r', ctrlC: '\x03', ctrlZ: '\x1a', pause: 'p', quit: 'q' };

/** Captures the label of the selected menu entry, with Unicode or ASCII glyphs. */
const SELECTED_ENTRY = /[►>] +(\w+(?:[ -]\w+)*)/;

export async function pressAndWait(game, keys, wanted) {
  game.type(keys);
  await game.waitForText(wanted);
}

/**
 * Presses `key` repeatedly, while the text `whileShowing` is on screen, until `done` settles.
 * A menu that opens during a fight ignores keys until they have been idle for a moment, and each
 * press restarts that wait, so `intervalMs` must be longer than the wait.
 */
async function keepPressing(game, { key, whileShowing, intervalMs }, done) {
  const timer = setInterval(() => game.screen.find(whileShowing) && game.type(key), intervalMs);
  await done.finally(() => clearInterval(timer));
}

/** Repeats a key press (see `keepPressing`) until `wanted` is on the screen. */
export const pressUntilText = (game, press, wanted) =>
  keepPressing(game, press, game.waitForText(wanted));

/** Repeats a key press (see `keepPressing`) until the text `whileShowing` has gone. */
export function pressUntilGone(game, press) {
  const { whileShowing } = press;
  const gone = game.waitUntil(() => !game.screen.find(whileShowing), `"${whileShowing}" to go`);
  return keepPressing(game, press, gone);
}

/** Presses Enter whenever the text `whileShowing` is on the screen, until `wanted` is. */
export const confirmUntil = (game, whileShowing, wanted) =>
  pressUntilText(game, { key: KEY.enter, whileShowing, intervalMs: 700 }, wanted);

/** Presses `key` until the menu entry with this label is selected. */
export async function selectEntry(game, key, label) {
  const selected = () => SELECTED_ENTRY.exec(game.screen.text())?.[1];
  for (let current = await game.waitUntil(selected); current !== label; current = selected()) {
    game.type(key);
    await game.waitUntil(() => selected() !== current, `the selection to move from ${current}`);
  }
}

/** Returns an SGR mouse report. `final` is `M` for a press or a drag, `m` for a release. */
export const mouseReport = (button, { column, row }, final = 'M') =>
  `\x1b[<${button};${column + 1};${row + 1}${final}`;

export async function clickText(game, text) {
  const position = await game.waitUntil(() => game.screen.find(text), text);
  game.type(mouseReport(0, position) + mouseReport(0, position, 'm'));
}

/** Chooses Fight on the title screen. */
export async function startFight(game) {
  await game.waitForText(TITLE_SCREEN);
  await selectEntry(game, 'w', 'Fight');
  game.type(KEY.enter);
  await game.waitUntil(() => !TITLE_SCREEN.test(game.screen.text()), 'the title to go');
  await game.waitForText(FIGHT_SCREEN);
}

/** Stands still, and accepts any upgrade that is offered, until the run is lost. */
export const standUntilGameOver = (game) =>
  pressUntilText(game, { key: KEY.enter, whileShowing: UPGRADE_OFFER, intervalMs: 500 }, GAME_OVER);

export async function quitFromFight(game) {
  await pressAndWait(game, KEY.pause, PAUSED);
  game.type(KEY.quit);
}

/** Quits from a pause that the player did not ask for, which ignores the quit key at first. */
export const quitFromPause = (game) =>
  pressUntilGone(game, { key: KEY.quit, whileShowing: PAUSED, intervalMs: 400 });
