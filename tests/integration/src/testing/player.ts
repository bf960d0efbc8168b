// What a player presses and looks for. When the game's wording changes, this file follows it.

export const KEY = { enter: '\r', ctrlC: '\x03', ctrlZ: '\x1a', pause: 'p', quit: 'q' };

export const TITLE = /\bFight\b(?! again)/;
export const FIGHT = /WAVE \d+[^]*@/;
export const SCORED = /SCORE +[1-9]/;
export const PAUSED = 'Paused';
export const GAME_OVER = 'Game over';
const OFFER = 'Choose an upgrade';

export async function startFight(game) {
  await game.sees(/► +Fight\b/);
  game.type(KEY.enter);
  await game.until(() => !TITLE.test(game.screen.text()), 'the title to go');
  await game.sees(FIGHT);
}

/** Stands still, and takes whatever is offered, until slain. */
export async function standUntilSlain(game) {
  // Each press restarts the wait for quiet keys that guards an offer.
  const presses = setInterval(() => game.screen.find(OFFER) && game.type(KEY.enter), 500);
  await game.sees(GAME_OVER).finally(() => clearInterval(presses));
}

export async function quitFromFight(game) {
  game.type(KEY.pause);
  await game.sees(PAUSED);
  game.type(KEY.quit);
}

/** Text that a narrow panel has wrapped, on one line again. */
export const unwrapped = (game) => game.screen.text().replace(/[\s│]+/g, ' ');

/** A pause that the player did not ask for ignores the quit key at first, so this keeps pressing. */
export async function quitFromPause(game) {
  const presses = setInterval(() => game.screen.find(PAUSED) && game.type(KEY.quit), 400);
  await game.until(() => !game.screen.find(PAUSED)).finally(() => clearInterval(presses));
}
